# Model-written training text. The businesses and their facts are invented.
---
domain: restaurant
entity: Hoshizora Sushi
snippets:
- title: Is there an omakase?
  body: Omakase is served at the counter for $110 per person.
  asks:
    Can I let the chef choose for me?: Yes, omakase is served at the counter for $110 per person.
    What does the chef's selection cost?: The omakase is $110 per person.
    Where do you sit for omakase?: It's served at the counter.
- title: Is there all-you-can-eat sushi?
  body: Hoshizora Sushi does not offer all-you-can-eat.
  asks:
    Can I get unlimited rolls for one price?: No, they don't offer all-you-can-eat.
    Is there a bottomless option?: No, there's no all-you-can-eat.
    I'm hoping for an eat-as-much-as-you-like deal.: Unfortunately, they don't do all-you-can-eat.
- title: Are there cooked dishes?
  body: Cooked dishes include tempura, teriyaki chicken and udon.
  asks:
    I'm pregnant and can't have raw fish. Is there anything else?: Yes, they have cooked tempura, teriyaki chicken and udon.
    Is everything raw?: No, there's also tempura, teriyaki chicken and udon.
    What hot food do they have?: Their cooked dishes include tempura, teriyaki chicken and udon.
- title: Where does the fish come from?
  body: Fish is flown in from Japan three times a week.
  asks:
    How fresh is the seafood?: The fish is flown in from Japan three times a week.
    Is the catch local?: No, it's flown in from Japan.
    How often do they get fish in?: Fish arrives three times a week.
- title: Can you accommodate shellfish allergies?
  body: Hoshizora Sushi cannot accommodate shellfish allergies.
  asks:
    I react badly to shrimp. Can they work around it?: No, they can't accommodate shellfish allergies.
    Should someone allergic to crab go elsewhere?: Yes, they cannot accommodate shellfish allergies.
    My date is allergic to lobster.: Unfortunately, they can't accommodate shellfish allergies.
- title: Is gluten-free soy sauce available?
  body: Gluten-free tamari is available on request.
  asks:
    Do they have soy sauce without wheat?: Yes, you can request gluten-free tamari.
    Must I bring my own tamari?: No, it's available on request.
    I'm off gluten, what do I dip in?: You can ask for gluten-free tamari.
- title: Do you serve sake?
  body: Hoshizora Sushi serves sake, Japanese whisky and beer.
  asks:
    Can I get a drink with alcohol?: Yes, they serve sake, Japanese whisky and beer.
    Do they pour rice wine?: Yes, they serve sake.
    What's at the bar?: They have sake, Japanese whisky and beer.
- title: Can I bring my own alcohol?
  body: Outside alcohol is not permitted.
  asks:
    Is it BYOB?: No, they don't permit outside alcohol.
    I have a special bottle I'd like to bring.: Unfortunately, outside alcohol isn't permitted.
    Do we have to stick to their booze?: Yes, they don't allow outside alcohol.
- title: Is there a time limit on tables?
  body: Seatings are limited to 90 minutes.
  asks:
    Can we linger all evening?: No, seatings are limited to 90 minutes.
    How long do we get to eat?: You have 90 minutes per seating.
    Do they cap how long you sit?: Yes, the limit is 90 minutes.
- title: Is a deposit required?
  body: A deposit of $25 per person is required for reservations.
  asks:
    Do I pay anything up front?: Yes, they require a $25 deposit per person.
    Will they hold a table with no money down?: No, reservations need a $25 deposit per person.
    How much is the down payment?: The deposit is $25 per person.
- title: How far ahead do reservations open?
  body: Reservations open 30 days in advance.
  asks:
    How early do they release tables?: They open reservations 30 days in advance.
    Do they take bookings six months out?: No, reservations open 30 days ahead.
    What's their advance booking window?: It's 30 days in advance.
- title: Is tipping expected?
  body: Hoshizora Sushi is a no-tipping restaurant.
  asks:
    Should I leave a gratuity?: No, it's a no-tipping restaurant.
    What percent do people tip?: They have a no-tipping policy.
    Can I skip the tip?: Yes, the restaurant is no-tipping.
- title: Do I have to remove my shoes?
  body: Shoes must be removed in the tatami rooms only.
  asks:
    Can I keep my boots on?: Yes, except in the tatami rooms.
    Where is footwear not allowed?: You must remove shoes only in the tatami rooms.
    Is it socks only in the tatami area?: Yes, shoes come off in the tatami rooms.
- title: Are forks available?
  body: Forks are available on request.
  asks:
    I'm hopeless with chopsticks.: You can ask for a fork.
    Is it chopsticks only?: No, forks are available on request.
    Can I get western cutlery?: Yes, you can request a fork.
- title: Is it good for solo diners?
  body: Hoshizora Sushi is popular with solo diners.
  asks:
    Would it be weird to eat alone?: No, it's popular with solo diners.
    Is it a good spot for one?: Yes, it is popular with solo diners.
    Do people go by themselves?: Yes, many solo diners go there.
- title: Can I take photos?
  body: Photos are allowed, but flash is not.
  asks:
    Can I snap my food for Instagram?: Yes, photos are allowed without flash.
    Is a flash okay?: No, they don't allow flash.
    Are cameras banned?: No, you can take photos without flash.
- title: Which days are you closed?
  body: Hoshizora Sushi is closed on Mondays.
  asks:
    Are they open seven days a week?: No, they're closed on Mondays.
    What's their day off?: They close on Mondays.
    Do they shut any day of the week?: Yes, they are closed on Mondays.
- title: Is there a lunch special?
  body: Bento boxes are $16 from 11:30am to 2pm.
  asks:
    Any midday deals?: Yes, bento boxes are $16 from 11:30am to 2pm.
    How much is a bento?: Bento boxes cost $16 at lunch.
    Can I get the bento deal at 4?: No, it ends at 2pm.
- title: Is parking available?
  body: Hoshizora Sushi does not have parking.
  asks:
    Can I leave my car there?: No, they don't have parking.
    Do I need to find my own spot somewhere?: Yes, the restaurant has no parking.
    Okay. Tell me about parking.: Unfortunately, they have no parking.
- title: Is it wheelchair accessible?
  body: Hoshizora Sushi is on the second floor and is not wheelchair accessible.
  asks:
    Can my brother get in with his wheelchair?: No, it's on the second floor and isn't wheelchair accessible.
    Is it at street level?: No, it's on the second floor.
    I need to know about disabled access.: Unfortunately, it is not wheelchair accessible.
- title: Are strollers allowed?
  body: Strollers are not allowed in the dining room.
  asks:
    Can I wheel the pram to our table?: No, strollers aren't allowed in the dining room.
    Does the buggy have to stay out?: Yes, they don't allow strollers in the dining room.
    Our baby would be napping in a pushchair.: Unfortunately, the dining room doesn't allow strollers.
- title: Is it suitable for business meals?
  body: The calm dining room is well suited to business meals.
  asks:
    Could I take a client there?: Yes, it's well suited to business meals.
    Is it too hectic to talk shop?: No, the dining room is calm and suits business meals.
    I need a place fit for a work dinner.: Their calm dining room suits business meals well.
- title: Can I substitute brown rice?
  body: Brown rice can be substituted for $2.
  asks:
    Do they have whole grain rice?: Yes, you can substitute brown rice for $2.
    Is the rice swap free?: No, brown rice costs $2.
    Is white rice the only choice?: No, you can have brown rice for $2.
- title: Do you sell gift cards?
  body: Hoshizora Sushi does not sell gift cards.
  asks:
    Can I buy a voucher for my boss?: No, they don't sell gift cards.
    Do they do gift certificates?: No, gift cards aren't sold there.
    I'd like to give someone a prepaid dinner card.: Unfortunately, they sell no gift cards.
ordinary:
- I'm in the mood for Japanese.
- Does Hoshizora have a table at 6:45 on Thursday?
- Is it on the expensive side?
- What part of the city is it in?
- It's for one person.
- Could you look for a cheaper sushi place?
- I'd like the address and postcode.
- Is there anything earlier?
- How do I call them?
- Is it Japanese or Korean food?
- Move it to next week, same time.
- What Asian restaurants are in the north?
- Can you confirm it's for two?
- Either one is fine.
- What reference do I give them?
- If 7 doesn't work, try 8.
- Are both in the same price range?
- Don't book just yet.
- Excellent, much appreciated.
- That's all I needed, goodnight.
---
domain: restaurant
entity: Big Earl's Smokehouse
snippets:
- title: What meats do you smoke?
  body: Big Earl's Smokehouse smokes brisket, pork ribs, turkey and sausage.
  asks:
    Can I get ribs?: Yes, they smoke pork ribs.
    Is it all beef?: No, they also have pork ribs, turkey and sausage.
    What comes off their pit?: They smoke brisket, pork ribs, turkey and sausage.
- title: Are there vegetarian options?
  body: Big Earl's Smokehouse has no vegetarian entrees.
  asks:
    My wife doesn't eat meat. Is there a main for her?: No, they have no vegetarian entrees.
    Are all the mains meat?: Yes, there are no vegetarian entrees.
    I need to know about veggie dishes.: Unfortunately, they don't have vegetarian entrees.
- title: Is the meat halal?
  body: The meat at Big Earl's Smokehouse is not halal.
  asks:
    Does the meat meet Muslim dietary rules?: No, their meat isn't halal.
    We only eat halal.: Unfortunately, the meat there is not halal.
    Is the brisket zabiha?: No, the meat is not halal.
- title: Do you sell out?
  body: Brisket often sells out by 2pm.
  asks:
    Do they run out of anything?: Yes, the brisket often sells out by 2pm.
    Can I count on brisket in the evening?: No, it often sells out by 2pm.
    By when should I go to get brisket?: Go before 2pm, as it often sells out by then.
- title: How long is the wait?
  body: The wait is usually 45 minutes on weekends and 10 minutes on weekdays.
  asks:
    Is there a long line on Saturdays?: Yes, the weekend wait is usually 45 minutes.
    How long would we queue on a Tuesday?: The weekday wait is usually 10 minutes.
    Can we walk right in on Sunday?: No, there's usually a 45-minute wait on weekends.
- title: Is it good for kids?
  body: Big Earl's Smokehouse is family-friendly and has an outdoor play area.
  asks:
    Would my little ones enjoy it?: Yes, it's family-friendly with an outdoor play area.
    Is bringing children a problem?: No, the smokehouse is family-friendly.
    Is there somewhere for kids to run around?: Yes, they have an outdoor play area.
- title: Do kids eat free?
  body: Children under 8 eat free on Sundays.
  asks:
    Is there a day when children's meals cost nothing?: Yes, children under 8 eat free on Sundays.
    Do I pay for my five-year-old on Sunday?: No, under 8s eat free on Sundays.
    Does my 12-year-old get a free meal?: No, that's for children under 8 on Sundays.
- title: Is parking free?
  body: Big Earl's Smokehouse has a large free parking lot.
  asks:
    Will I pay to park?: No, their lot is free.
    Is there space for my pickup?: Yes, they have a large free parking lot.
    Where do we leave the car?: You can use their large free lot.
- title: Can buses park there?
  body: Tour buses can park behind the building with advance notice.
  asks:
    Is there room for our coach?: Yes, tour buses can park behind the building with advance notice.
    Can our bus just show up?: No, buses need to give advance notice.
    Where would a charter bus go?: Buses can park behind the building with advance notice.
- title: Are portions large?
  body: Portions are large, and most platters feed two people.
  asks:
    Will I leave hungry?: No, the portions are large.
    Is one plate enough to share?: Yes, most platters feed two people.
    How big are the servings?: They're large, with most platters feeding two.
- title: Is there a sharing fee?
  body: There is no charge for sharing plates.
  asks:
    Do they charge to split an entree?: No, there's no charge for sharing plates.
    Can two of us share at no extra cost?: Yes, they don't charge for sharing.
    How much is the extra plate fee?: They have no charge for sharing plates.
- title: What sides do you have?
  body: Sides include coleslaw, mac and cheese, collard greens and cornbread.
  asks:
    What goes with the meat?: Sides include coleslaw, mac and cheese, collard greens and cornbread.
    Do they have mac?: Yes, mac and cheese is one of the sides.
    I'm craving cornbread.: They have cornbread as a side.
- title: Are refills free?
  body: Refills on sweet tea and soda are free.
  asks:
    Do I pay for a second Coke?: No, soda refills are free.
    Are drinks bottomless?: Yes, sweet tea and soda refills are free.
    What's a top-up of tea cost?: Sweet tea refills are free.
- title: Can I buy your sauce?
  body: Bottles of barbecue sauce are sold for $7.
  asks:
    Can I take some of their sauce home?: Yes, they sell bottles for $7.
    How much is a bottle of the BBQ sauce?: It's $7 a bottle.
    I want their sauce as a souvenir.: You can buy a bottle of barbecue sauce for $7.
- title: Do you ship?
  body: Big Earl's Smokehouse does not ship food.
  asks:
    Can they mail a brisket to my dad?: No, they don't ship food.
    Do they send orders out of state?: No, the smokehouse doesn't ship food.
    I'd like to get ribs by post.: Unfortunately, they do not ship food.
- title: Is curbside pickup available?
  body: Curbside pickup is available for phone orders.
  asks:
    Will they bring my order out to the car?: Yes, they do curbside pickup for phone orders.
    Do I have to go inside to collect?: No, phone orders can be picked up curbside.
    Can I call in food to go?: Yes, phone orders are available for curbside pickup.
- title: Is there a military discount?
  body: Active military and veterans get 15% off.
  asks:
    Do service members get a deal?: Yes, active military and veterans get 15% off.
    I'm retired Army, what do I save?: Veterans save 15%.
    Is the discount for active duty only?: No, veterans also get 15% off.
- title: Do you accept coupons?
  body: Big Earl's Smokehouse does not accept coupons.
  asks:
    Can I use my Groupon?: No, they don't accept coupons.
    I clipped a discount voucher from the paper.: Unfortunately, they do not take coupons.
    Do they honor promo offers like coupons?: No, coupons aren't accepted.
- title: Are you open on holidays?
  body: Big Earl's Smokehouse is closed on Thanksgiving and Christmas Day.
  asks:
    Do they serve on December 25th?: No, they're closed on Christmas Day.
    Which holidays do they take off?: They close on Thanksgiving and Christmas Day.
    Are they shut for Thanksgiving?: Yes, they're closed on Thanksgiving.
- title: Is there live music?
  body: Blues bands play on Saturday nights.
  asks:
    Do they have bands?: Yes, blues bands play on Saturday nights.
    What kind of music is performed?: They have blues bands on Saturday nights.
    Is there a gig every night?: No, bands play on Saturday nights.
- title: Is there an eating challenge?
  body: Finish the four-pound platter in 30 minutes and it is free.
  asks:
    Do they have a food contest?: Yes, finish the four-pound platter in 30 minutes and it's free.
    How long do you get for the giant platter?: You have 30 minutes to finish it.
    What do I win if I beat the challenge?: You get the four-pound platter for free.
- title: What is the seating like?
  body: Seating is at picnic tables. There are no booths.
  asks:
    Can we get a booth?: No, they have picnic tables and no booths.
    What do you sit at?: You sit at picnic tables.
    Is it picnic-style seating?: Yes, seating is at picnic tables.
- title: Can I rent the whole restaurant?
  body: Big Earl's Smokehouse is not available for private buyouts.
  asks:
    Could we have the entire place for a reunion?: No, they don't do private buyouts.
    Will they close to the public for our party?: No, it isn't available for private buyouts.
    I'm interested in exclusive hire.: Unfortunately, private buyouts aren't available.
- title: What wood do you use?
  body: Meat is smoked over post oak for up to 14 hours.
  asks:
    Do they smoke with hickory?: No, they use post oak.
    How long is the meat cooked?: It's smoked for up to 14 hours.
    What fuels their smoker?: They smoke over post oak.
ordinary:
- Is there a barbecue joint in town?
- We need a table for six at 1pm Sunday.
- What's Big Earl's address?
- Would you say it's cheap?
- Can they fit us in at 5?
- What side of town is that on?
- Do they serve barbecue or Cajun?
- Make it seven people, my uncle's coming.
- I need a number to call.
- Any steakhouses in the moderate range?
- Is Saturday fully booked?
- What's the zip out there?
- Pick one for me.
- Can you undo that reservation?
- We just got done with a long hike and want something hearty in the west.
- Are we confirmed?
- What else do you have in that price range?
- Noon is fine.
- Much obliged.
- Nope, y'all have a good one.
---
domain: restaurant
entity: Saffron Courtyard
snippets:
- title: Is the meat halal?
  body: All meat at Saffron Courtyard is certified halal.
  asks:
    Can my Muslim in-laws eat the lamb?: Yes, all their meat is certified halal.
    Is only the chicken halal?: No, all the meat is certified halal.
    I need to know if it's halal.: All of their meat is certified halal.
- title: Is the food kosher?
  body: Saffron Courtyard is not kosher.
  asks:
    Do they follow Jewish dietary law?: No, the restaurant isn't kosher.
    My guest keeps kosher.: Unfortunately, it is not kosher.
    Is the kitchen under rabbinical supervision?: No, it's not a kosher restaurant.
- title: Is there a buffet?
  body: A lunch buffet is served daily from 11:30am to 2:30pm.
  asks:
    Do they have a serve-yourself spread?: Yes, there's a daily lunch buffet from 11:30am to 2:30pm.
    Is the buffet on at dinner?: No, it runs from 11:30am to 2:30pm.
    When is the buffet?: It's served daily from 11:30am to 2:30pm.
- title: How much is the buffet?
  body: The buffet costs $17 for adults and $9 for children.
  asks:
    What's the buffet going to run me?: It's $17 for adults and $9 for children.
    Do kids pay full price at the buffet?: No, children pay $9 instead of $17.
    Is the buffet under twenty bucks?: Yes, it costs $17 for adults.
- title: Can I take buffet leftovers home?
  body: Buffet leftovers cannot be taken home.
  asks:
    Can I get a doggy bag from the buffet?: No, you can't take buffet leftovers home.
    Will they box what I don't finish at the buffet?: No, buffet leftovers can't be taken home.
    Does buffet food have to be eaten there?: Yes, the leftovers cannot be taken home.
- title: Are there vegetarian dishes?
  body: Saffron Courtyard has over 20 vegetarian dishes.
  asks:
    Is there much for people who skip meat?: Yes, they have over 20 vegetarian dishes.
    Would a vegetarian struggle there?: No, there are over 20 vegetarian dishes.
    How many meatless choices are there?: They offer over 20 vegetarian dishes.
- title: Can dishes be made dairy-free?
  body: Most curries can be made dairy-free with coconut milk.
  asks:
    I'm lactose intolerant, can they adapt?: Yes, most curries can be made dairy-free with coconut milk.
    Can they leave out the cream?: Yes, they can make most curries with coconut milk.
    What do they use in place of dairy?: They use coconut milk in most curries.
- title: Do you have Jain food?
  body: Dishes without onion or garlic are available on request.
  asks:
    Can they cook with no garlic?: Yes, you can request dishes without onion or garlic.
    Does everything have onions?: No, dishes without onion are available on request.
    My grandmother follows a Jain diet.: She can request dishes without onion or garlic.
- title: Do you use MSG?
  body: Saffron Courtyard does not use MSG.
  asks:
    Is there monosodium glutamate in the food?: No, they don't use MSG.
    Is it MSG-free?: Yes, they use no MSG.
    MSG gives me headaches.: The restaurant doesn't use MSG.
- title: Do you serve beef?
  body: Saffron Courtyard does not serve beef or pork.
  asks:
    Can I get a beef curry?: No, they don't serve beef.
    Is the menu pork-free?: Yes, they serve neither pork nor beef.
    I was hoping for pork vindaloo.: Unfortunately, they don't serve pork.
- title: Is rice included?
  body: Basmati rice is included with every curry.
  asks:
    Do I order rice separately?: No, every curry comes with basmati rice.
    What comes with a curry?: Every curry includes basmati rice.
    Is the basmati free with my curry?: Yes, it's included with every curry.
- title: Is there outdoor seating?
  body: Saffron Courtyard has a covered courtyard with a fountain.
  asks:
    Can we eat in the open air?: Yes, they have a covered courtyard with a fountain.
    Will we get wet outside if it rains?: No, the courtyard is covered.
    What's the outside area like?: It's a covered courtyard with a fountain.
- title: Are pets allowed?
  body: Pets are not allowed at Saffron Courtyard.
  asks:
    Can my poodle sit under the table?: No, they don't allow pets.
    Should I leave the dog at home?: Yes, pets aren't allowed.
    Is it pet-friendly?: No, the restaurant doesn't allow pets.
- title: Is there a banquet hall?
  body: The banquet hall holds 120 guests for weddings and parties.
  asks:
    Could we hold our reception there?: Yes, their banquet hall hosts weddings for up to 120 guests.
    What's the capacity of the event space?: The banquet hall holds 120 guests.
    Would 200 fit in their function room?: No, the hall holds 120.
- title: Can I bring a birthday cake?
  body: Guests may bring a cake for a $10 cutting fee.
  asks:
    Is an outside cake okay?: Yes, you can bring one for a $10 cutting fee.
    Will they slice our cake for free?: No, there's a $10 cutting fee.
    We've got a cake from a bakery we'd like to serve.: You may bring it for a $10 cutting fee.
- title: Can I bring decorations?
  body: Balloons and confetti are not allowed.
  asks:
    Can we tie balloons to the chairs?: No, they don't allow balloons.
    Is confetti off limits?: Yes, confetti isn't allowed.
    I want to decorate the table with party stuff.: Unfortunately, balloons and confetti aren't allowed.
- title: Is delivery available?
  body: Delivery is available through DoorDash and Uber Eats.
  asks:
    Can I get it sent to my house?: Yes, they deliver through DoorDash and Uber Eats.
    Which apps are they on?: They're on DoorDash and Uber Eats.
    Do I have to go get it myself?: No, you can get delivery through DoorDash or Uber Eats.
- title: Is there a minimum for card payments?
  body: There is a $15 minimum for card payments.
  asks:
    Can I put a five dollar snack on my card?: No, card payments have a $15 minimum.
    How much must I spend to use credit?: You need to spend at least $15 to pay by card.
    Is there a lower limit for cards?: Yes, the card minimum is $15.
- title: Do you accept American Express?
  body: Saffron Courtyard does not accept American Express.
  asks:
    Will my Amex work?: No, they don't accept American Express.
    My corporate card is an Amex.: Unfortunately, American Express isn't accepted.
    Do I need something other than Amex?: Yes, they don't take American Express.
- title: Is there a happy hour?
  body: Saffron Courtyard does not have a happy hour.
  asks:
    Are there early evening drink specials?: No, they don't have a happy hour.
    When's happy hour?: Unfortunately, they have no happy hour.
    Is there a cheap drinks hour?: No, the restaurant has no happy hour.
- title: Is gratuity added for large parties?
  body: An 18% gratuity is added for parties of six or more.
  asks:
    Is the tip automatic for eight of us?: Yes, they add 18% for parties of six or more.
    Will they add a tip for a couple?: No, the gratuity applies to parties of six or more.
    What's the service charge for big tables?: It's 18% for parties of six or more.
- title: Is it near public transportation?
  body: The number 14 bus stops right outside.
  asks:
    Can I get there on transit?: Yes, the number 14 bus stops right outside.
    Which bus goes there?: The number 14 stops right outside.
    Is it far from a bus stop?: No, the number 14 bus stops right outside.
- title: Is there a Braille menu?
  body: Braille and large-print menus are available.
  asks:
    My friend is blind. Is there a menu she can read?: Yes, they have Braille menus.
    Do they have menus in bigger type?: Yes, large-print menus are available.
    I have low vision.: They offer large-print and Braille menus.
- title: Do you offer hookah?
  body: Saffron Courtyard does not offer hookah.
  asks:
    Can we smoke shisha?: No, they don't offer hookah.
    Do they have water pipes?: No, there's no hookah there.
    What hookah flavors are there?: Unfortunately, they do not offer hookah.
ordinary:
- Could you recommend an Indian restaurant?
- Is Saffron Courtyard in the east?
- Reserve for ten people on the 22nd at 7pm.
- How expensive is it?
- What food type is that place?
- Is there availability Sunday at 1?
- May I have the phone and address?
- We'd prefer the center if possible.
- Could you lower the headcount to eight?
- Are there any Pakistani restaurants instead?
- What's the postal code, please?
- Can you try an hour earlier?
- Is it in the same area as my hotel?
- Moderately priced, ideally.
- Could you list the options?
- Please send the reference number.
- Which day did I book?
- That one sounds nice.
- Thank you kindly.
- I have everything I need now.
---
domain: restaurant
entity: Nonna Pia's Pizzeria
snippets:
- title: Do you sell pizza by the slice?
  body: Nonna Pia's Pizzeria sells whole pizzas only.
  asks:
    Can I grab just one slice?: No, they only sell whole pizzas.
    Do I have to buy an entire pie?: Yes, they sell whole pizzas only.
    How much is a single slice?: They don't sell slices, only whole pizzas.
- title: What sizes are the pizzas?
  body: Pizzas come in 10, 14 and 18 inches.
  asks:
    How big is the large?: The largest pizza is 18 inches.
    Is there just one size?: No, they come in 10, 14 and 18 inches.
    What's the smallest pie?: The smallest is 10 inches.
- title: Is there a gluten-free crust?
  body: Gluten-free crust is available for $3 extra.
  asks:
    Can I get a base without wheat?: Yes, gluten-free crust is $3 extra.
    Is the GF dough the same price?: No, it costs $3 extra.
    My son can't have gluten.: They offer a gluten-free crust for $3 extra.
- title: Is vegan cheese available?
  body: Nonna Pia's Pizzeria does not have vegan cheese.
  asks:
    Can they use non-dairy mozzarella?: No, they don't have vegan cheese.
    Is all their cheese dairy?: Yes, they have no vegan cheese.
    I'd want a plant-based cheese on mine.: Unfortunately, there's no vegan cheese.
- title: Are there low-carb options?
  body: There are no low-carb or keto dishes on the menu.
  asks:
    Can I stay keto there?: No, they have no keto dishes.
    Anything for someone cutting carbs?: No, the menu has no low-carb dishes.
    I'm on Atkins.: Unfortunately, they have no low-carb dishes.
- title: How is the pizza cooked?
  body: Pizzas are baked in a wood-fired brick oven.
  asks:
    Do they use a real wood oven?: Yes, they bake in a wood-fired brick oven.
    Is the oven electric?: No, it's a wood-fired brick oven.
    How do they bake their pies?: They use a wood-fired brick oven.
- title: Can I order half and half?
  body: Pizzas can be ordered with different toppings on each half.
  asks:
    Can we do pepperoni on one side and mushroom on the other?: Yes, each half can have different toppings.
    Does the whole pie have to be the same?: No, you can get different toppings on each half.
    We can never agree on toppings.: You can order different toppings on each half.
- title: Do you serve pasta?
  body: Lasagna, gnocchi and spaghetti are made fresh daily.
  asks:
    Is there anything besides pizza?: Yes, they make lasagna, gnocchi and spaghetti fresh daily.
    Are the noodles from a box?: No, their pasta is made fresh daily.
    Which pastas do they have?: They have lasagna, gnocchi and spaghetti.
- title: Do you deliver?
  body: Nonna Pia's Pizzeria offers free delivery.
  asks:
    Can they bring a pizza to my place?: Yes, they offer free delivery.
    Is there a charge for drop-off?: No, delivery is free.
    Is it pickup only?: No, they also deliver for free.
- title: How long does delivery take?
  body: Delivery usually takes 35 to 45 minutes.
  asks:
    How soon would my order arrive?: It usually takes 35 to 45 minutes.
    Could the driver be here in fifteen minutes?: No, delivery usually takes 35 to 45 minutes.
    Is it normally at the door within an hour?: Yes, it usually takes 35 to 45 minutes.
- title: Is there a minimum delivery order?
  body: The minimum order for delivery is $20.
  asks:
    Will they deliver just a ten dollar order?: No, the delivery minimum is $20.
    How much must I spend to get it delivered?: You need to order at least $20.
    Is there a spending threshold for delivery?: Yes, the minimum is $20.
- title: Is there a kids' menu?
  body: The kids' menu has mini pizzas and buttered noodles for $6.
  asks:
    Do they have meals for children?: Yes, there are mini pizzas and buttered noodles for $6.
    What could my picky four-year-old eat?: The kids' menu has mini pizzas and buttered noodles.
    How much is a child's meal?: Kids' meals are $6.
- title: Do you host children's parties?
  body: Pizza-making parties for children cost $18 per child.
  asks:
    Can my daughter have her birthday there?: Yes, they host pizza-making parties for $18 per child.
    What's the per-kid party price?: It's $18 per child.
    Can kids make their own pies at a party?: Yes, they run pizza-making parties for children.
- title: Is there an early bird special?
  body: Diners seated before 5:30pm get 20% off.
  asks:
    Is it cheaper if we eat early?: Yes, you get 20% off if seated before 5:30pm.
    Does the early deal apply at 6?: No, you must be seated before 5:30pm.
    How much do early diners save?: They get 20% off before 5:30pm.
- title: Is there a senior discount?
  body: Nonna Pia's Pizzeria does not offer a senior discount.
  asks:
    Do over-65s get a break?: No, they don't offer a senior discount.
    Do retirees pay the regular price?: Yes, there's no senior discount.
    My grandpa always asks about pensioner rates.: Unfortunately, they have no senior discount.
- title: Are walk-ins welcome?
  body: Walk-ins are welcome, and reservations are not required.
  asks:
    Can we just show up?: Yes, they welcome walk-ins.
    Is booking ahead mandatory?: No, reservations aren't required.
    Do they seat people without a reservation?: Yes, walk-ins are welcome.
- title: Will you seat incomplete parties?
  body: Parties are not seated until everyone has arrived.
  asks:
    Can we sit while we wait for the others?: No, they don't seat parties until everyone arrives.
    Do we all have to be there first?: Yes, everyone must arrive before you're seated.
    One friend will be joining late.: Unfortunately, you won't be seated until everyone has arrived.
- title: Is there a salad bar?
  body: Nonna Pia's Pizzeria does not have a salad bar.
  asks:
    Can I build my own salad at a station?: No, they don't have a salad bar.
    Are there self-serve greens?: No, there's no salad bar.
    Tell me about the salad bar.: Unfortunately, the pizzeria doesn't have one.
- title: Do you serve coffee?
  body: Espresso and cappuccino are available.
  asks:
    Can I get an after-dinner espresso?: Yes, they serve espresso and cappuccino.
    What hot drinks are there?: They have espresso and cappuccino.
    I'll want some caffeine afterward.: You can get an espresso or a cappuccino.
- title: Is it family owned?
  body: Nonna Pia's Pizzeria has been run by the same family since 1962.
  asks:
    Is it a corporate chain?: No, the same family has run it since 1962.
    How long have they been around?: The same family has run it since 1962.
    Is it a mom and pop place?: Yes, it's been family-run since 1962.
- title: Is there a view?
  body: Nonna Pia's Pizzeria has no view, as it is in a basement.
  asks:
    Is there nice scenery from the tables?: No, it's in a basement with no view.
    Can we look out over the city?: No, the pizzeria has no view.
    What do you see from the dining room?: There's no view, since it's in a basement.
- title: When is it busiest?
  body: The busiest time is Friday from 6pm to 8pm.
  asks:
    When should I go to avoid crowds?: Avoid Friday from 6pm to 8pm, their busiest time.
    Is it packed Friday at 7?: Yes, Friday from 6pm to 8pm is the busiest time.
    What are their peak hours?: They're busiest on Friday between 6pm and 8pm.
- title: Do you accept cryptocurrency?
  body: Nonna Pia's Pizzeria does not accept Bitcoin or other cryptocurrency.
  asks:
    Can I pay in crypto?: No, they don't accept cryptocurrency.
    Will they take Ethereum?: No, they accept no cryptocurrency.
    I'd like to spend some Bitcoin.: Unfortunately, they don't take Bitcoin.
- title: What is your health rating?
  body: Nonna Pia's Pizzeria received an A at its last health inspection.
  asks:
    Is the kitchen clean?: Yes, it got an A at its last health inspection.
    Did they fail their inspection?: No, they received an A at the last one.
    What's their hygiene grade?: They got an A at their last health inspection.
ordinary:
- Looking for pizza, somewhere affordable.
- Can Nonna Pia's take four of us at 6:30?
- Which area is the pizzeria in?
- Is that Italian food?
- What's their phone?
- Let's do tomorrow rather than tonight.
- Are there pricier Italian options?
- Could you spell the street name?
- Five people, Friday, 7pm.
- Is there a table any later?
- What price category is it?
- Can you find one in the south instead?
- I need their zip code.
- Would you book it for me?
- Is my table still on for Saturday?
- Oops, I gave you the wrong time. It should be 5.
- How many Italian places are downtown?
- Any cuisine is okay.
- Thanks a million.
- All done, ciao.
