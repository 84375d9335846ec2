# Model-written training text. The businesses and their facts are invented.
---
domain: restaurant
entity: Maison Verlaine
snippets:
- title: Is there a dress code?
  body: Maison Verlaine requires formal attire. Jackets are required for men.
  asks:
    Can I wear jeans and a tee?: No, they require formal attire.
    Does my husband need a blazer?: Yes, men are required to wear jackets.
    Before you book, what should I wear?: You'll need formal attire, with jackets for men.
- title: What is the ambience like?
  body: Maison Verlaine has a quiet, romantic ambience.
  asks:
    Is it a good date spot?: Yes, the ambience is quiet and romantic.
    Will we have to shout over the noise?: No, it's a quiet restaurant.
    How would you describe the mood there?: It is quiet and romantic.
- title: Is it good for kids?
  body: Maison Verlaine is not good for kids.
  asks:
    Would my five-year-old be okay there?: No, it isn't a good place for kids.
    Is it family-friendly?: No, Maison Verlaine isn't good for kids.
    We'll have the children with us, so I need to know if it suits them.: Unfortunately, it's not good for kids.
- title: Is there a tasting menu?
  body: A seven-course tasting menu is offered for $145 per person.
  asks:
    Do they do a chef's multi-course dinner?: Yes, there's a seven-course tasting menu for $145 per person.
    How much is the degustation?: The tasting menu is $145 per person.
    How many courses come in the set meal?: The tasting menu has seven courses.
- title: Is wine served?
  body: Maison Verlaine has a list of over 300 wines, mostly French.
  asks:
    What is their cellar like?: They list over 300 wines, most of them French.
    Is the wine selection small?: No, they have over 300 wines.
    Do they pour wine?: Yes, they offer over 300 wines, mostly French.
- title: Can I bring my own wine?
  body: Guests may bring up to two bottles of their own wine.
  asks:
    Is it okay to take a bottle from my cellar?: Yes, you may bring up to two bottles.
    How many of our own bottles can we carry in?: You can bring up to two bottles of wine.
    Is BYOB forbidden?: No, you can bring up to two bottles of wine.
- title: What is the corkage fee?
  body: The corkage fee is $35 per bottle.
  asks:
    What do they charge to open my wine?: They charge $35 per bottle for corkage.
    Is uncorking our bottle free?: No, corkage is $35 per bottle.
    Will I pay extra for wine I bring?: Yes, there's a $35 corkage fee per bottle.
- title: Is valet parking available?
  body: Maison Verlaine offers valet parking.
  asks:
    Will someone take my car at the door?: Yes, they offer valet parking.
    Do I have to hunt for a space myself?: No, they have valet parking.
    Sounds good. What's the parking situation?: The restaurant has valet parking.
- title: Do you offer takeout?
  body: Maison Verlaine does not offer takeout.
  asks:
    Can I order to go?: No, they don't offer takeout.
    I'd like to pick up dinner and eat at home.: Unfortunately, they don't do takeout.
    Do they do carryout?: No, takeout isn't offered there.
- title: Is there a private dining room?
  body: A private dining room seats up to 18 guests.
  asks:
    Can we have a room to ourselves?: Yes, there's a private dining room for up to 18.
    Would 30 fit in their separate room?: No, the private room seats up to 18.
    I need a closed-door space for a client dinner.: They have a private dining room seating up to 18 guests.
- title: Is gratuity included?
  body: A 20% service charge is added to every bill.
  asks:
    Is the tip automatic?: Yes, they add a 20% service charge to every bill.
    How much do they tack on for service?: They add a 20% service charge.
    Is the service fee only for big parties?: No, the 20% charge goes on every bill.
- title: Are there vegan options?
  body: Maison Verlaine does not have vegan options.
  asks:
    My friend eats no animal products. Anything for her?: No, they don't have vegan options.
    Can I get a fully plant-based meal?: No, there are no vegan options.
    Tell me about their vegan dishes.: Unfortunately, they have no vegan options.
- title: Are there vegetarian options?
  body: Vegetarian dishes include a mushroom tart and a cheese souffle.
  asks:
    I don't eat meat, but dairy is fine. Can I eat there?: Yes, they have a vegetarian mushroom tart and cheese souffle.
    What could a vegetarian order?: There's a mushroom tart and a cheese souffle.
    Does everything have meat in it?: No, vegetarian dishes include a mushroom tart and a cheese souffle.
- title: Is lunch served?
  body: Maison Verlaine serves dinner only.
  asks:
    Do they do a midday meal?: No, they only serve dinner.
    Is it just an evening place?: Yes, they serve only dinner.
    I need to know if they have a lunch menu.: Unfortunately, they only serve dinner.
- title: Is there a no-show fee?
  body: No-shows are charged $50 per person.
  asks:
    What happens if we don't turn up?: You'd be charged $50 per person.
    Is there a penalty for missing our table?: Yes, no-shows pay $50 per person.
    Can we skip the reservation without paying?: No, they charge no-shows $50 per person.
- title: What if I am late?
  body: Tables are held for 15 minutes past the reservation time.
  asks:
    Is there a grace period?: Yes, they hold tables for 15 minutes.
    Will they wait if we're half an hour behind?: No, tables are only held for 15 minutes.
    How long before they give our table away?: They hold it for 15 minutes past your reservation time.
- title: Is there a coat check?
  body: A complimentary coat check is at the entrance.
  asks:
    Can I leave my overcoat somewhere?: Yes, there's a complimentary coat check at the entrance.
    Does the cloakroom cost anything?: No, the coat check is complimentary.
    Where do we hang our jackets?: You can use the coat check at the entrance.
- title: Does the restaurant have TVs?
  body: There are no TVs at Maison Verlaine.
  asks:
    Can I keep an eye on the game?: No, they don't have TVs.
    Is the dining room free of screens?: Yes, there are no TVs.
    Do they have a television?: No, the restaurant has no TVs.
- title: Is there live music?
  body: A pianist plays on Friday and Saturday evenings.
  asks:
    Does anyone perform during dinner?: Yes, a pianist plays Friday and Saturday evenings.
    Will there be piano on Tuesday?: No, the pianist plays on Fridays and Saturdays.
    Which nights have entertainment?: There's a pianist on Friday and Saturday evenings.
- title: Is there outdoor seating?
  body: Maison Verlaine does not have outdoor seating.
  asks:
    Can we dine al fresco?: No, they have no outdoor seating.
    Are all the tables inside?: Yes, there's no outdoor seating.
    I'd love to sit on a terrace.: Unfortunately, they don't have outdoor seating.
- title: Who is the chef?
  body: The kitchen is led by chef Odile Marchand, who trained in Lyon.
  asks:
    Who does the cooking?: Chef Odile Marchand leads the kitchen.
    Where did their chef learn?: Chef Odile Marchand trained in Lyon.
    Was the head cook trained in France?: Yes, Odile Marchand trained in Lyon.
- title: Can dishes be modified?
  body: The kitchen does not make substitutions.
  asks:
    Can I swap a side?: No, they don't make substitutions.
    Do I have to take dishes as listed?: Yes, the kitchen makes no substitutions.
    I'm picky and like to switch ingredients.: Unfortunately, the kitchen won't make substitutions.
- title: Do you accept credit cards?
  body: Maison Verlaine accepts all major credit cards.
  asks:
    Can I put it on my Visa?: Yes, they take all major credit cards.
    Do I need to bring cash?: No, all major credit cards are accepted.
    Which cards work there?: They accept all major credit cards.
- title: Do you do anything for anniversaries?
  body: Couples celebrating an anniversary receive a free glass of champagne.
  asks:
    It's our tenth year married, will they do something special?: Yes, anniversary couples get a free glass of champagne.
    Is the anniversary bubbly charged for?: No, the glass of champagne is free.
    What's the perk for a wedding anniversary?: You receive a free glass of champagne.
ordinary:
- I'm after an expensive French restaurant.
- Can you get us a table for two at 8 on Saturday?
- What cuisine does Maison Verlaine serve?
- Is 7:30 available instead?
- May I have the address?
- Is it in the center of town?
- What's their price range?
- Please change it to four people.
- Could I get the reservation number?
- Are there other fine dining places in that area?
- I'd like their phone number too.
- Money's no object tonight.
- Which would you pick?
- Try Sunday at the same time.
- Do you have the postal code?
- Is there an Italian one in the same price range?
- Yes, please reserve it.
- Put it under Okafor.
- Splendid, thank you.
- That will be all.
---
domain: restaurant
entity: Tio Beto's Taqueria
snippets:
- title: Do you take credit cards?
  body: Tio Beto's Taqueria is cash only.
  asks:
    Can I pay with my debit card?: No, they only take cash.
    Should I bring bills?: Yes, it's cash only.
    What forms of payment work there?: They accept only cash.
- title: Do you take reservations?
  body: Tio Beto's Taqueria does not take reservations.
  asks:
    Is it walk-in only?: Yes, they don't take reservations.
    Is their policy to accept advance bookings?: No, they do not take reservations.
    Do people need to reserve ahead there?: No, the taqueria doesn't take reservations.
- title: Do you deliver?
  body: Tio Beto's Taqueria delivers within three miles.
  asks:
    Can they bring food to my apartment?: Yes, they deliver within three miles.
    I'm ten miles out, will they come to me?: No, they only deliver within three miles.
    How far do their drivers go?: They deliver up to three miles.
- title: Is there a delivery fee?
  body: Delivery costs $4 and is free on orders over $30.
  asks:
    How much extra to have it brought over?: Delivery is $4, or free on orders over $30.
    Would I pay for delivery on a $50 order?: No, it's free on orders over $30.
    Is drop-off always free?: No, it costs $4 unless your order is over $30.
- title: How late are you open?
  body: Tio Beto's Taqueria is open until 3am on Fridays and Saturdays and 11pm on other days.
  asks:
    Can I grab food after the bars on Saturday?: Yes, they're open until 3am on Saturdays.
    When do they shut on a Monday?: They close at 11pm on Mondays.
    Are they still serving at midnight on Wednesday?: No, they close at 11pm on Wednesdays.
- title: Is alcohol served?
  body: Tio Beto's Taqueria does not serve alcohol.
  asks:
    Can I get a margarita?: No, they don't serve alcohol.
    Is it a dry place?: Yes, they serve no alcohol.
    What beers do they carry?: Unfortunately, the taqueria doesn't serve alcohol.
- title: What soft drinks do you have?
  body: Drinks include horchata, aguas frescas and Mexican sodas.
  asks:
    What nonalcoholic stuff is there?: They have horchata, aguas frescas and Mexican sodas.
    Do they make horchata?: Yes, horchata is one of their drinks.
    Can I get a pop with my meal?: Yes, they have Mexican sodas.
- title: Is the food spicy?
  body: Dishes can be made mild, medium or hot.
  asks:
    I can't handle heat. Can they tone it down?: Yes, dishes can be made mild.
    Is everything fiery?: No, you can choose mild, medium or hot.
    What spice levels are there?: They offer mild, medium and hot.
- title: Are chips and salsa free?
  body: Chips and salsa are free with any meal.
  asks:
    Do they charge for the chips?: No, chips and salsa come free with any meal.
    Do we get anything complimentary to munch on?: Yes, any meal comes with free chips and salsa.
    How much is a basket of chips and salsa?: They're free with any meal.
- title: Are there gluten-free options?
  body: All tacos on corn tortillas are gluten-free.
  asks:
    Can someone who avoids wheat eat there?: Yes, tacos on corn tortillas are gluten-free.
    What's safe for a celiac?: All the tacos on corn tortillas are gluten-free.
    Do the corn tacos contain gluten?: No, they're all gluten-free.
- title: Do the beans contain lard?
  body: The refried beans are cooked with lard.
  asks:
    Is there pork fat in the beans?: Yes, the refried beans are cooked with lard.
    Are the frijoles free of animal fat?: No, they cook the refried beans with lard.
    What do they fry the beans in?: They cook the refried beans with lard.
- title: Is there WiFi?
  body: Tio Beto's Taqueria does not have WiFi.
  asks:
    Can I get online while I eat?: No, they don't have WiFi.
    Will I need my own data?: Yes, there's no WiFi.
    I need to know about internet access.: Unfortunately, the taqueria has no WiFi.
- title: Is there table service?
  body: No, customers order at the counter.
  asks:
    Will a waiter come to us?: No, you order at the counter.
    Is it counter service?: Yes, customers order at the counter.
    How does ordering work?: You place your order at the counter.
- title: Are there daily specials?
  body: Tacos are $2 each on Tuesdays.
  asks:
    Do they do Taco Tuesday?: Yes, tacos are $2 each on Tuesdays.
    Any weekday deals?: Yes, on Tuesdays tacos cost $2 each.
    Which day are the tacos discounted?: They're $2 each on Tuesdays.
- title: Is there bike parking?
  body: There is a bike rack in front of Tio Beto's Taqueria.
  asks:
    Can I lock up my bicycle?: Yes, there's a bike rack in front.
    I'm cycling over. Where does my ride go?: You can use the bike rack in front.
    Will I have to chain my bike to a tree?: No, they have a bike rack out front.
- title: Is there a parking lot?
  body: Tio Beto's Taqueria has no lot. Metered street parking is available.
  asks:
    Where do I put my car?: There's metered street parking, but no lot.
    Do they have their own car park?: No, but metered street parking is available.
    Is curbside parking free?: No, the street parking is metered.
- title: Is it good for groups?
  body: Tio Beto's Taqueria is not suitable for large groups.
  asks:
    Would it work for my whole softball team?: No, it isn't suitable for large groups.
    Is it a good place for a crowd?: No, the taqueria doesn't suit large groups.
    I need to know if they handle big parties well.: Unfortunately, it's not suitable for large groups.
- title: Do you cater?
  body: Tio Beto's Taqueria caters events of 20 to 200 people.
  asks:
    Could they feed my office party at our building?: Yes, they cater events of 20 to 200 people.
    What's the smallest event they'll supply?: They cater for a minimum of 20 people.
    Can they cater a wedding of 400?: No, they cater for up to 200 people.
- title: Is there a public restroom?
  body: A restroom is available for customers only.
  asks:
    Is there a bathroom?: Yes, there's a restroom for customers.
    Can I use the toilet without buying anything?: No, the restroom is for customers only.
    I need to know if diners have a washroom.: They do have a restroom for customers.
- title: Is there a dress code?
  body: The attire at Tio Beto's Taqueria is casual.
  asks:
    Are shorts okay?: Yes, the attire is casual.
    Do I need to dress up?: No, it's casual attire.
    What do people wear there?: People dress casually there.
- title: Are the tortillas homemade?
  body: Tortillas are pressed by hand every morning.
  asks:
    Do they make their own tortillas?: Yes, they press them by hand every morning.
    Are the wraps store-bought?: No, the tortillas are pressed by hand.
    How fresh are the tortillas?: They're hand-pressed every morning.
- title: Is there a drive-through?
  body: Tio Beto's Taqueria does not have a drive-through.
  asks:
    Can I order from my car window?: No, they have no drive-through.
    Which side is the drive-up lane on?: They don't have a drive-through.
    I was hoping for a drive-thru.: Unfortunately, there's no drive-through.
- title: Do you serve dessert?
  body: Churros and flan are available for dessert.
  asks:
    Anything sweet?: Yes, they have churros and flan.
    What can I finish the meal with?: There are churros and flan for dessert.
    Nice. Do they have churros?: Yes, they serve churros for dessert.
- title: Is there air conditioning?
  body: The dining area is not air conditioned.
  asks:
    Is it cooled inside?: No, the dining area isn't air conditioned.
    It's a scorcher, do they have AC?: No, there's no air conditioning in the dining area.
    I need somewhere with aircon.: Unfortunately, their dining area isn't air conditioned.
ordinary:
- Where can I get cheap Mexican food?
- Is Tio Beto's in the south?
- What kind of food is it?
- What's the address?
- Any other taco places around there?
- Is it inexpensive?
- Give me their number, would you?
- I'm starving, find me anything downtown.
- How about Salvadoran instead?
- How many cheap places are there?
- What's the zip for that one?
- I don't care about the area.
- Can you repeat the name?
- Just the info, thanks.
- Is there one closer to the center?
- Could you book the other place for three at noon?
- What neighborhood did you say?
- That works for me.
- Gracias, that's all.
- Okay, later!
---
domain: restaurant
entity: The Rusty Anchor Taphouse
snippets:
- title: Is there a happy hour?
  body: Happy hour runs from 4pm to 6pm on weekdays.
  asks:
    Any after-work drink deals?: Yes, happy hour is 4pm to 6pm on weekdays.
    Is happy hour on Saturdays too?: No, it runs on weekdays.
    When are drinks discounted?: Happy hour is on weekdays from 4pm to 6pm.
- title: What beers do you have?
  body: The Rusty Anchor Taphouse has 32 craft beers on tap.
  asks:
    Do they have anything on draft?: Yes, there are 32 craft beers on tap.
    How big is the brew selection?: They have 32 craft beers on tap.
    Is it only bottled beer?: No, 32 craft beers are on tap.
- title: Do you serve cocktails?
  body: The Rusty Anchor Taphouse serves beer and wine only.
  asks:
    Can I get an old fashioned?: No, they only serve beer and wine.
    Is there a full bar?: No, it's beer and wine only.
    I'm more of a whiskey drinker.: Unfortunately, they serve only beer and wine.
- title: Do you show sports?
  body: Live sports are shown on twelve big-screen TVs.
  asks:
    Can I catch the football there?: Yes, they show live sports on twelve big screens.
    Do they have televisions?: Yes, there are twelve big-screen TVs.
    Would I miss the match if we ate there?: No, they show live sports on twelve TVs.
- title: How loud is it?
  body: The Rusty Anchor Taphouse is very loud, especially on game nights.
  asks:
    Is it good for a quiet chat?: No, it's very loud, especially on game nights.
    Does it get rowdy and noisy?: Yes, it is very loud, particularly on game nights.
    What's the noise level?: It's very loud, especially on game nights.
- title: Are minors allowed?
  body: Guests under 21 are allowed until 8pm.
  asks:
    Can my teenager come in?: Yes, under 21s are allowed until 8pm.
    Is it 21 and over all day?: No, guests under 21 can stay until 8pm.
    When do underage people have to leave?: Guests under 21 must leave by 8pm.
- title: Is there a kids' menu?
  body: There is no children's menu at The Rusty Anchor Taphouse.
  asks:
    Do they do child-size meals?: No, they don't have a children's menu.
    Will my son have to order off the adult menu?: Yes, there's no children's menu.
    What's on the junior menu?: Unfortunately, they have no children's menu.
- title: Is there a patio?
  body: The Rusty Anchor Taphouse has a waterfront patio.
  asks:
    Can we sit outside?: Yes, they have a waterfront patio.
    Is it indoor seating only?: No, there's a waterfront patio.
    I'd like to eat by the water.: You can sit on their waterfront patio.
- title: Is the patio heated?
  body: The patio is not heated.
  asks:
    Are there heat lamps outside?: No, the patio isn't heated.
    Should I bundle up to sit out in December?: Yes, the patio has no heating.
    Do they keep the deck warm?: No, they don't heat the patio.
- title: Are dogs allowed?
  body: Leashed dogs are allowed on the patio but not inside.
  asks:
    Can my retriever tag along?: Yes, leashed dogs are allowed on the patio, though not inside.
    Can the dog sit with us indoors?: No, dogs are only allowed on the patio.
    Does my pup need a lead?: Yes, dogs on the patio must be leashed.
- title: Is there a trivia night?
  body: Trivia night is every Wednesday at 7pm.
  asks:
    Do they run a pub quiz?: Yes, trivia is every Wednesday at 7pm.
    When does the quiz start?: Trivia starts at 7pm on Wednesdays.
    Is trivia just monthly?: No, it's every Wednesday.
- title: Is there karaoke?
  body: The Rusty Anchor Taphouse does not have karaoke.
  asks:
    Can we get up and sing?: No, they don't have karaoke.
    Which night is karaoke?: Unfortunately, they have no karaoke.
    Is there a sing-along machine?: No, the taphouse doesn't have karaoke.
- title: Is there a cover charge?
  body: There is never a cover charge at The Rusty Anchor Taphouse.
  asks:
    Do I pay at the door?: No, there's never a cover charge.
    Is entry free?: Yes, they never charge a cover.
    How much to get in on Friday?: They never have a cover charge.
- title: When does the kitchen close?
  body: The kitchen closes at 10pm, but the bar stays open until 1am.
  asks:
    Can I still get food at 11?: No, the kitchen closes at 10pm.
    How late can we drink?: The bar stays open until 1am.
    When's last call for meals?: The kitchen closes at 10pm.
- title: Can we split the bill?
  body: Checks can be split up to six ways.
  asks:
    Do they do separate checks?: Yes, they can split checks up to six ways.
    Can ten of us each pay our own?: No, checks can only be split up to six ways.
    Does one person have to cover it all?: No, you can split the check up to six ways.
- title: Is it good for groups?
  body: The Rusty Anchor Taphouse is good for groups and has long communal tables.
  asks:
    Would it suit a big work outing?: Yes, it's good for groups, with long communal tables.
    Would a large party be a problem?: No, it's a good place for groups.
    Can a bunch of us sit together?: Yes, they have long communal tables.
- title: Is parking validated?
  body: The Rusty Anchor Taphouse validates parking at the Harbor Garage for two hours.
  asks:
    Will they stamp my garage ticket?: Yes, they validate two hours at the Harbor Garage.
    How long does validation cover?: Validation covers two hours.
    Which garage do they validate for?: They validate parking at the Harbor Garage.
- title: Is smoking allowed?
  body: Smoking and vaping are not allowed, including on the patio.
  asks:
    Can I vape there?: No, they don't allow vaping.
    Can I have a cigar outside?: No, smoking isn't allowed even on the patio.
    Is it smoke-free?: Yes, they allow neither smoking nor vaping.
- title: What is your most popular dish?
  body: The fish and chips is the best-selling dish.
  asks:
    What are they known for?: Their best seller is the fish and chips.
    What do most people order?: The fish and chips is their best-selling dish.
    Is the burger their top seller?: No, it's the fish and chips.
- title: Do you use peanut oil?
  body: All fried food is cooked in peanut oil.
  asks:
    I have a peanut allergy. Are the fries free of it?: No, all fried food is cooked in peanut oil.
    What's in their fryer?: They fry everything in peanut oil.
    Does the fried stuff touch peanuts?: Yes, it's all cooked in peanut oil.
- title: Do you serve brunch?
  body: The Rusty Anchor Taphouse does not serve brunch.
  asks:
    Do they do a late Sunday breakfast?: No, they don't serve brunch.
    Is there a weekend brunch menu?: No, the taphouse has no brunch.
    Tell me about their brunch.: Unfortunately, they do not serve brunch.
- title: Are there games?
  body: There are two pool tables and a shuffleboard table.
  asks:
    Can we play billiards?: Yes, they have two pool tables.
    Anything to play while we wait?: Yes, there are two pool tables and shuffleboard.
    My buddy loves shuffleboard.: They have a shuffleboard table.
- title: Can I take beer home?
  body: Growlers can be filled to go for $14.
  asks:
    Do they do beer for takeaway?: Yes, they fill growlers to go for $14.
    How much to fill my jug?: A growler fill is $14.
    Does the beer have to be drunk on site?: No, you can get a growler to go for $14.
- title: Is there a dance floor?
  body: The Rusty Anchor Taphouse has no dance floor.
  asks:
    Is there a space for dancing?: No, they don't have a dance floor.
    We'd like to dance after dinner.: Unfortunately, there's no dance floor.
    How big is their dance area?: The taphouse doesn't have a dance floor.
ordinary:
- Know any gastropubs in the harbor area?
- Table for eight on Thursday at 6, please.
- Is the Rusty Anchor moderately priced?
- What sort of cuisine do they do?
- Do they have room at 7 instead?
- Two more are coming, can you update it?
- What's the street number?
- Can I have a phone number for the taphouse?
- Anything with American food in the east?
- Cancel the table, plans changed.
- What time did you book it for?
- Is that near the center or farther out?
- Mid-priced is good.
- Can you check Friday as well?
- What's the confirmation?
- Got any alternatives?
- And the zip code?
- Sure, book it.
- Thanks, buddy.
- We're good, bye.
---
domain: restaurant
entity: Green Sprig Cafe
snippets:
- title: Is the menu vegan?
  body: Everything at Green Sprig Cafe is vegan.
  asks:
    Do they have plant-based food?: Yes, everything there is vegan.
    Can my dad get real bacon?: No, the whole menu is vegan.
    Do I need to watch out for eggs or dairy?: No, everything they serve is vegan.
- title: Are ingredients organic?
  body: Green Sprig Cafe uses organic produce from local farms.
  asks:
    Where do they source their vegetables?: They get organic produce from local farms.
    Is it farm to table?: Yes, they use organic produce from local farms.
    Is the produce shipped from far away?: No, it comes from local farms.
- title: Is the kitchen nut-free?
  body: The kitchen is not nut-free. Many dishes contain cashews.
  asks:
    Is it free of tree nuts?: No, many dishes contain cashews.
    Should I worry about my cashew allergy?: Yes, the kitchen isn't nut-free and many dishes contain cashews.
    I need to know if they cook with nuts.: They do, and many dishes contain cashews.
- title: Is there free WiFi?
  body: Green Sprig Cafe offers free WiFi.
  asks:
    Is there internet?: Yes, they offer free WiFi.
    Do I have to pay to connect?: No, the WiFi is free.
    I'd need to check email while I'm there.: The cafe has free WiFi.
- title: Can I use my laptop?
  body: Laptops are allowed on weekdays but not on weekends.
  asks:
    Can I work on my computer there Tuesday?: Yes, laptops are allowed on weekdays.
    Is it okay to bring my MacBook on Sunday?: No, they don't allow laptops on weekends.
    What's their rule on computers?: They allow laptops on weekdays only.
- title: Are there power outlets?
  body: There are no power outlets for customers.
  asks:
    Can I charge my phone?: No, they have no outlets for customers.
    Should I come with a full battery?: Yes, there are no customer power outlets.
    Where can I plug in?: Unfortunately, they don't have outlets for customers.
- title: What time do you open?
  body: Green Sprig Cafe opens at 7am every day.
  asks:
    How early can I get there?: They open at 7am every day.
    Are they serving at 6 in the morning?: No, they open at 7am.
    Do they start later on weekends?: No, they open at 7am every day.
- title: Do you serve dinner?
  body: Green Sprig Cafe closes at 3pm and does not serve dinner.
  asks:
    Do they do evening meals?: No, they close at 3pm and don't serve dinner.
    When do they shut for the day?: They close at 3pm.
    Is it daytime only?: Yes, the cafe closes at 3pm.
- title: Is breakfast served all day?
  body: Breakfast is served until closing.
  asks:
    Can I order breakfast food in the afternoon?: Yes, they serve breakfast until closing.
    Does the morning menu stop at 11?: No, breakfast is served until closing.
    When's the breakfast cutoff?: You can get breakfast until they close.
- title: What milks do you have?
  body: Oat, soy and almond milk are available at no extra charge.
  asks:
    Can I get an oat latte?: Yes, they have oat milk at no extra charge.
    Is there an upcharge for almond milk?: No, it comes at no extra charge.
    What can they put in my coffee instead of cream?: They have oat, soy and almond milk.
- title: Do you have decaf?
  body: Green Sprig Cafe does not serve decaf coffee.
  asks:
    Can I get coffee without the caffeine?: No, they don't serve decaf.
    Is all their coffee caffeinated?: Yes, they have no decaf.
    My doctor has me on decaf.: Unfortunately, the cafe doesn't serve decaf.
- title: Is nutrition information available?
  body: Calorie counts are printed on the menu.
  asks:
    Can I see how many calories things have?: Yes, calorie counts are on the menu.
    I'm tracking what I eat. Where's that info?: They print calorie counts on the menu.
    Would I have to guess the calories?: No, the counts are printed on the menu.
- title: Do you accept cash?
  body: Green Sprig Cafe is cashless and accepts cards and mobile payments.
  asks:
    Can I pay with a twenty?: No, the cafe is cashless.
    Does Apple Pay or the like work?: Yes, they accept mobile payments.
    How do people pay?: They take cards and mobile payments, but no cash.
- title: Is there a student discount?
  body: Students get 10% off with a valid ID.
  asks:
    Any deal for college kids?: Yes, students get 10% off with a valid ID.
    What does my campus card save me?: A valid student ID gets you 10% off.
    Can I get the student price without ID?: No, you need a valid ID.
- title: Can I bring my own cup?
  body: Customers who bring a reusable cup save 50 cents.
  asks:
    Will they fill my travel mug?: Yes, and you save 50 cents with a reusable cup.
    What do I get for using my own tumbler?: You save 50 cents.
    Do I have to use their cups?: No, and bringing a reusable one saves 50 cents.
- title: Can I order online?
  body: Pickup orders can be placed on the cafe's website.
  asks:
    Can I order ahead and grab it?: Yes, you can place a pickup order on their website.
    Do I have to phone in a to-go order?: No, you can order pickup on their website.
    How do I get takeout?: You can place a pickup order on the website.
- title: Do you deliver?
  body: Green Sprig Cafe does not deliver.
  asks:
    Could they send lunch to my office?: No, they don't deliver.
    I'd like it brought to my hotel.: Unfortunately, the cafe doesn't deliver.
    What's their delivery radius?: They do not deliver.
- title: Is it wheelchair accessible?
  body: The entrance has a ramp, and the restroom is wheelchair accessible.
  asks:
    Can I get in with a mobility scooter?: Yes, there's a ramp at the entrance.
    Are stairs the only way in?: No, the entrance has a ramp.
    Is the bathroom usable in a wheelchair?: Yes, the restroom is wheelchair accessible.
- title: Are high chairs available?
  body: Green Sprig Cafe has high chairs and booster seats.
  asks:
    Is there a seat for my baby?: Yes, they have high chairs.
    Will my toddler have to sit on my lap?: No, there are high chairs and booster seats.
    We'd need a booster.: The cafe has booster seats and high chairs.
- title: Is there a changing table?
  body: There is no baby changing table.
  asks:
    Is there a station for diapers?: No, they don't have a baby changing table.
    Where can I change my infant?: Unfortunately, there's no changing table.
    Is the restroom set up for nappy changes?: No, it has no baby changing table.
- title: What is the atmosphere like?
  body: Green Sprig Cafe has a relaxed, hipster atmosphere with lots of plants.
  asks:
    What's the vibe?: It's relaxed and hipster, with lots of plants.
    Is it stuffy?: No, the atmosphere is relaxed.
    Is it a laid-back hangout?: Yes, it has a relaxed, hipster atmosphere.
- title: Do you make custom cakes?
  body: Custom cakes can be ordered with three days' notice.
  asks:
    Can they bake a birthday cake for me?: Yes, they make custom cakes with three days' notice.
    Could I get a personalized cake by tomorrow?: No, they need three days' notice.
    How far ahead do I order a cake?: You need to give three days' notice.
- title: Do you offer cooking classes?
  body: Green Sprig Cafe does not offer cooking classes.
  asks:
    Can I learn to make their dishes there?: No, they don't offer cooking classes.
    Are there culinary workshops?: No, the cafe has no cooking classes.
    I'd love a lesson from their chef.: Unfortunately, they offer no cooking classes.
- title: Is there a rewards card?
  body: Every tenth drink is free with the punch card.
  asks:
    Do regulars get any perks?: Yes, every tenth drink is free with the punch card.
    How does their loyalty thing work?: The punch card makes every tenth drink free.
    Can I earn a free coffee?: Yes, with the punch card your tenth drink is free.
ordinary:
- Could you find a cafe in the university district?
- Is Green Sprig cheap or moderate?
- Book me in for 11am tomorrow.
- Where is it, exactly?
- Party of three.
- Would 12:15 be open?
- What's it listed under, cuisine-wise?
- Actually, just tell me the phone number.
- Are there more cafes on the west side?
- I'm looking for a specific place, Green Sprig Cafe.
- Could we do Wednesday rather than Monday?
- Which zip code is that?
- Nothing expensive, please.
- Is that the only match?
- Do I get a booking number?
- Same day as my hotel check-in.
- Can you make it half an hour later?
- I'll think about it.
- Lovely, thanks for the help.
- Bye for now.
