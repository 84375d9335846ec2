# Model-written training text. The businesses and their facts are invented.
---
domain: marina
entity: Gannet Point Marina
snippets:
- title: What size boats can Gannet Point Marina take?
  body: Slips fit boats up to 55 feet long with a beam of up to 17 feet.
  asks:
    Is there room for a 60 footer?: No, the slips fit boats up to 55 feet long.
    How wide a hull can they berth?: The slips take a beam of up to 17 feet.
    Mine's 38 feet, is that too long?: No, slips fit boats up to 55 feet long.
- title: How deep is the water?
  body: The channel is 8 feet deep at low tide.
  asks:
    I draw six feet. What's the depth coming in?: The channel is 8 feet deep at low tide.
    Is there at least ten feet at low water?: No, the channel is 8 feet deep at low tide.
    How shallow does the approach get?: It's 8 feet deep at low tide.
- title: Does Gannet Point Marina sell fuel?
  body: The fuel dock sells diesel and ethanol free gasoline.
  asks:
    Can I top up on diesel?: Yes, the fuel dock sells diesel.
    Does their gas have ethanol in it?: No, their gasoline is ethanol free.
    What can I fill my tanks with?: They sell diesel and ethanol free gasoline.
- title: When is the fuel dock open?
  body: The fuel dock is open 7 am to 6 pm in summer and 9 am to 3 pm in winter.
  asks:
    How early can I gas up in July?: In summer the fuel dock opens at 7 am.
    Are the pumps on 24 hours?: No, they're open 7 am to 6 pm in summer and 9 am to 3 pm in winter.
    When do they stop fueling in the winter?: The fuel dock closes at 3 pm in winter.
- title: Can I live on my boat?
  body: Liveaboards are not allowed at Gannet Point Marina.
  asks:
    Could I make the boat my full time home there?: No, liveaboards aren't allowed.
    Is residing on board prohibited?: Yes, liveaboards are not allowed at Gannet Point Marina.
    What's the liveaboard fee?: Unfortunately, they don't allow liveaboards.
- title: Is there shore power?
  body: Every slip has 30 and 50 amp power, billed at $7 a night.
  asks:
    Can I plug in at the dock?: Yes, every slip has 30 and 50 amp power for $7 a night.
    Is electricity included?: No, power is billed at $7 a night.
    What amperage do the pedestals supply?: Every slip has 30 and 50 amp power.
- title: Do you have a pump out?
  body: Pump out is free for slip holders and $10 for everyone else.
  asks:
    Can I get my holding tank emptied?: Yes, pump out is free for slip holders and $10 for everyone else.
    Do berth holders pay to pump out?: No, it's free for slip holders.
    I'm only passing through, what would emptying the head cost?: Pump out is $10 if you aren't a slip holder.
- title: Does Gannet Point Marina rent boats?
  body: No, the marina does not rent boats or jet skis.
  asks:
    Could we hire a pontoon for the afternoon?: No, they don't rent boats.
    Any waverunners for hire?: No, the marina doesn't rent jet skis.
    I don't own a boat but want to take one out.: Unfortunately, Gannet Point Marina doesn't rent boats.
- title: Is there a launch ramp?
  body: A two lane concrete ramp is available for $15 per launch.
  asks:
    Can I put my trailer boat in there?: Yes, they have a two lane concrete ramp for $15 per launch.
    Is the slipway free?: No, it's $15 per launch.
    What's the ramp like?: It's a two lane concrete ramp.
- title: Do I need insurance?
  body: All boats must carry at least $300,000 of liability insurance.
  asks:
    Can I dock an uninsured boat?: No, all boats must carry at least $300,000 of liability insurance.
    How much coverage do they require?: They require at least $300,000 of liability insurance.
    My policy has $500,000 liability. Is that enough?: Yes, they require at least $300,000.
- title: What radio channel does Gannet Point Marina monitor?
  body: The dockmaster monitor VHF channel 68.
  asks:
    How do I hail them on approach?: The dockmaster monitors VHF channel 68.
    Are they listening on 9?: The dockmaster monitors VHF channel 68.
    Can I reach the dockmaster by VHF?: Yes, on channel 68.
- title: Can I grill on the dock?
  body: Grills and open flames are prohibited on the docks.
  asks:
    Is it okay to barbecue on the pier beside my boat?: No, grills and open flames are prohibited on the docks.
    Are open flames forbidden dockside?: Yes, they are prohibited on the docks.
    We'd like to fire up some charcoal on the pontoon.: I'm sorry, grills aren't allowed on the docks.
- title: Is winter storage offered?
  body: Outdoor winter storage is offered from November to April. There is no indoor storage.
  asks:
    Can they keep my boat in a shed over the cold months?: No, they only offer outdoor winter storage.
    What months does off-season storage cover?: It runs from November to April.
    Could I leave her there through the winter?: Yes, outdoor storage is offered from November to April.
- title: Is there a mechanic at Gannet Point Marina?
  body: There is no mechanic on site.
  asks:
    My outboard's acting up. Is there someone there to fix it?: No, there is no mechanic on site.
    Do they have an engine technician?: No, they don't have a mechanic on site.
    Who handles motor repairs there?: Unfortunately, the marina has no mechanic on site.
- title: Is the marina secure?
  body: The docks have coded gates and a guard patrols from 10 pm to 6 am.
  asks:
    Does anyone watch the boats overnight?: Yes, a guard patrols from 10 pm to 6 am.
    Can just anybody walk onto the docks?: No, the docks have coded gates.
    I worry about theft. What protection is there?: The docks have coded gates, and a guard patrols from 10 pm to 6 am.
- title: Can I buy bait?
  body: Yes, the ship store sells live shrimp, frozen squid and ice.
  asks:
    Do they have live shrimp for fishing?: Yes, the ship store sells live shrimp.
    Is the squid fresh?: No, the squid is frozen.
    Where can I get ice for the catch?: The ship store sells ice.
ordinary:
- I'm trying to find a marina on the south shore.
- Is there a slip open for the nights of the 5th and 6th?
- The boat's name is Second Wind.
- Can you extend my stay by a day?
- What's their office number?
- Any alternatives further up the coast?
- We're bringing her down from the lakes and the weather's been holding us up all week, so could you move our arrival to Tuesday?
- What's the street address for someone coming by car?
- Go ahead with that.
- Is it one of the pricier ones?
- Can you confirm the dates for me?
- Three nights.
- Which district is the marina in?
- No, I've changed my mind.
- Much obliged.
---
domain: convenience
entity: Nightjar Corner Mart
snippets:
- title: Is Nightjar Corner Mart open 24 hours?
  body: The store is open 5 am to midnight Sunday-Thursday and 24 hours on Friday and Saturday.
  asks:
    Could I stop in at 3am on a Tuesday?: No, on Tuesdays they're open from 5 am to midnight.
    Which days do they never close?: They're open 24 hours on Friday and Saturday.
    When do they open on Monday?: They open at 5 am on Monday.
- title: Are you open on holidays?
  body: The store is open on every holiday except Christmas Day.
  asks:
    Will they be open on Thanksgiving?: Yes, they're open every holiday except Christmas Day.
    Can I grab batteries there on Christmas Day?: No, they are closed on Christmas Day.
    Which holidays do they shut for?: They only close for Christmas Day.
- title: Does Nightjar Corner Mart sell lottery tickets?
  body: Yes, scratch cards and draw tickets are sold to customers 18 and over.
  asks:
    Can I buy a scratcher?: Yes, they sell scratch cards to customers 18 and over.
    How old must you be to play the lotto there?: You must be 18 or over.
    Could my 16 year old pick up my lottery ticket?: No, they're only sold to customers 18 and over.
- title: Can I cash a winning ticket?
  body: Lottery prizes up to $200 are paid at the register.
  asks:
    I won fifty bucks! Will they pay it out?: Yes, prizes up to $200 are paid at the register.
    What's the biggest win they'll redeem?: They pay lottery prizes up to $200.
    Can I claim a $1,000 prize there?: No, they pay prizes up to $200.
- title: Do you sell cigarettes?
  body: Nightjar Corner Mart does not sell tobacco or vapes.
  asks:
    Can I get a pack of smokes?: No, they don't sell tobacco.
    Do they stock e-cigs?: No, they don't sell vapes.
    Which cigar brands do they carry?: Nightjar Corner Mart doesn't sell tobacco.
- title: Is there a card minimum?
  body: There is a $5 minimum for card payments.
  asks:
    Can I put a two dollar soda on my card?: No, there's a $5 minimum for card payments.
    How much do I need to spend to use credit?: The card minimum is $5.
    Is there a lower limit for paying with plastic?: Yes, there is a $5 minimum.
- title: Do you accept large bills?
  body: Bills larger than $20 are not accepted.
  asks:
    All I have is a hundred. Will they take it?: No, they don't accept bills larger than $20.
    Is a twenty okay?: Yes, they accept bills up to $20.
    What's the biggest note I can pay with?: The largest bill they accept is $20.
- title: Does Nightjar Corner Mart have hot food?
  body: Hot food includes breakfast burritos, taquitos and soup.
  asks:
    Can I get something warm to eat?: Yes, they have breakfast burritos, taquitos and soup.
    Any soup?: Yes, they sell hot soup.
    What's in the hot case?: They have breakfast burritos, taquitos and soup.
- title: How much is coffee?
  body: Coffee is $1.49 any size, or 99 cents with your own mug.
  asks:
    Do I save by bringing a travel cup?: Yes, coffee is 99 cents with your own mug instead of $1.49.
    Does a large coffee cost more than a small?: No, it's $1.49 for any size.
    What's a cup of joe go for?: Coffee is $1.49, or 99 cents with your own mug.
- title: Is there a gas pump?
  body: No, the store does not sell gasoline.
  asks:
    Can I fill up the car while I'm there?: No, they don't sell gasoline.
    Is it a petrol station too?: No, the store doesn't sell gasoline.
    What's their price per gallon?: Nightjar Corner Mart doesn't sell gasoline.
- title: Can I pick up parcels at Nightjar Corner Mart?
  body: Parcels is held behind the counter for 7 days. Photo ID needed for collect.
  asks:
    How long will they hang on to my package?: They hold parcels for 7 days.
    Can I collect a delivery without ID?: No, you need photo ID to collect a parcel.
    I'm never home. Can packages wait for me there?: Yes, they hold parcels behind the counter for 7 days.
- title: Do you sell stamps?
  body: Stamps are sold in books of 20 only.
  asks:
    Can I buy just one stamp?: No, stamps are only sold in books of 20.
    I have letters to mail, do they have postage?: Yes, they sell stamps in books of 20.
    How many come in a stamp booklet?: There are 20 stamps in a book.
- title: Can I reload my bus pass?
  body: Transit cards cannot be bought or reloaded here.
  asks:
    Do they top up metro cards?: No, they can't reload transit cards.
    Could I buy a travel card for the bus?: No, they don't sell transit cards.
    My fare card is empty and I need to add money.: Unfortunately, transit cards can't be reloaded there.
- title: Does Nightjar Corner Mart have fresh fruit?
  body: Bananas, apples and oranges are the only fresh produce sold.
  asks:
    Could I pick up lettuce?: No, the only fresh produce is bananas, apples and oranges.
    Can I grab a banana?: Yes, they sell bananas.
    What produce do they stock?: They only stock bananas, apples and oranges.
- title: Can I exchange a propane tank?
  body: Propane tank exchange is $23 at the cage outside.
  asks:
    My grill's out of gas, can I swap the cylinder?: Yes, propane tank exchange is $23.
    Where do they keep the propane?: It's at the cage outside.
    How much is a tank swap?: A propane exchange is $23.
- title: Do you sell money orders?
  body: Money orders are not available at Nightjar Corner Mart.
  asks:
    I need a money order for rent. Can they issue one?: No, they don't offer money orders.
    Are postal-style money orders something they do?: No, money orders aren't available there.
    What's their money order fee?: Nightjar Corner Mart doesn't offer money orders.
ordinary:
- Where's a corner shop near Dunmore Avenue?
- Is there one closer to the station?
- What's the exact address?
- Put in a pickup order for milk and bread.
- I'll be there in twenty minutes.
- Can I have their number?
- I just got off a late flight and there's nothing in the house, and I don't know this side of town at all, what stores are around?
- Take the bread off the order, please.
- What's it called again?
- Is that the west side?
- Yeah, okay.
- Do you have any other suggestions?
- What's my pickup code?
- Evening!
- Cool, that's all I needed.
---
domain: hardware
entity: Brackett's Hardware
snippets:
- title: Does Brackett's Hardware cut keys?
  body: House and padlock keys are copied for $3 each. Car keys cannot be copied.
  asks:
    Can I get a spare for my front door?: Yes, they copy house keys for $3 each.
    Will they duplicate a car key?: No, they can't copy car keys.
    What's a duplicate key cost?: House and padlock keys are $3 each.
- title: Do you cut lumber?
  body: Lumber bought in store is cut to size. The first 2 cuts are free, then $1 per cut.
  asks:
    Can they saw a board down so it fits in my car?: Yes, lumber bought in store is cut to size, and the first 2 cuts are free.
    Do I pay for a single cut on a plank?: No, the first 2 cuts are free.
    What if I need lots of wood cuts?: After the first 2 free cuts, it's $1 per cut.
- title: Do you cut glass?
  body: Glass cutting is not offered at Brackett's Hardware.
  asks:
    Could they size a pane for my window?: No, they don't offer glass cutting.
    Will they trim a sheet of glass?: No, Brackett's Hardware doesn't cut glass.
    I need a piece of glass cut for a picture frame.: Unfortunately, they don't offer glass cutting.
- title: Can you match paint colors?
  body: Yes, paint can be matched from a sample at least 1 inch square.
  asks:
    If I bring a chip off my wall can they mix the same shade?: Yes, as long as the sample is at least 1 inch square.
    How big a swatch do they need?: The sample must be at least 1 inch square.
    I'm touching up and need an identical color.: They can match paint from a sample at least 1 inch square.
- title: Can I return mixed paint?
  body: Custom tinted paint cannot be returned.
  asks:
    If I hate the color they mixed, can I bring it back?: No, custom tinted paint can't be returned.
    Is tinted paint final sale?: Yes, custom tinted paint cannot be returned.
    I may have a spare gallon of my custom shade to take back.: Unfortunately, they don't take returns on custom tinted paint.
- title: Does Brackett's Hardware rent tools?
  body: The store rents pressure washers, floor sanders, tillers and ladders.
  asks:
    Can I hire a power washer?: Yes, they rent pressure washers.
    Do they loan out chainsaws?: No, they rent pressure washers, floor sanders, tillers and ladders.
    What equipment is for hire?: They rent pressure washers, floor sanders, tillers and ladders.
- title: Is there a deposit for tool rental?
  body: Tool rentals need a $100 refundable deposit and a driver's license.
  asks:
    Do I get the deposit back on a rented sander?: Yes, the $100 deposit is refundable.
    What do I have to bring to hire something?: You need a driver's license and a $100 refundable deposit.
    Can I take a rental without putting money down?: No, they require a $100 refundable deposit.
- title: When are rentals due back?
  body: Rented tools are due back by 9 am the next day.
  asks:
    Can I keep the tiller overnight?: Yes, rented tools are due back by 9 am the next day.
    What time must the ladder be returned?: It's due back by 9 am the next day.
    Is noon the following day okay for bringing it back?: No, rented tools are due by 9 am the next day.
- title: Do you sharpen blades?
  body: Knifes, scissors and mower blades are sharpen in 2 to 3 days.
  asks:
    My lawnmower is dull. Can they put an edge on it?: Yes, they sharpen mower blades in 2 to 3 days.
    Is sharpening done while you wait?: No, it takes 2 to 3 days.
    What things will they hone?: They sharpen knives, scissors and mower blades.
- title: Does Brackett's Hardware recycle batteries?
  body: Household batteries and light bulbs can be dropped off for free recycling.
  asks:
    Where can I get rid of dead AAs?: You can drop off household batteries there for free recycling.
    Is there a charge to leave old bulbs?: No, light bulb recycling is free.
    Do they take used batteries?: Yes, they recycle household batteries for free.
- title: Can I drop off old paint?
  body: The store does not accept leftover paint or chemicals for disposal.
  asks:
    Will they dispose of my half empty paint cans?: No, they don't accept leftover paint for disposal.
    Can I leave old solvent with them?: No, they don't accept chemicals for disposal.
    My shed's full of ancient paint I want gone.: Unfortunately, the store doesn't accept leftover paint for disposal.
- title: Can I buy single screws?
  body: Screws, nuts and bolts are sold individually in aisle 4.
  asks:
    Do I have to buy a whole box of bolts?: No, bolts are sold individually in aisle 4.
    Where are the loose fasteners?: Screws, nuts and bolts are sold individually in aisle 4.
    I just need one nut. Possible?: Yes, they sell nuts individually in aisle 4.
- title: Does Brackett's Hardware do installation?
  body: No, Brackett's Hardware does not offer installation services.
  asks:
    Will they come and fit the faucet I buy?: No, they don't offer installation services.
    Can someone from the store put up my ceiling fan?: No, Brackett's Hardware doesn't do installation.
    How much to have them install a lock?: Unfortunately, they don't offer installation services.
- title: Is there a contractor discount?
  body: Licensed contractors get 8% off with a trade account.
  asks:
    I'm a builder, do I get trade pricing?: Licensed contractors get 8% off with a trade account.
    How much do pros save?: Licensed contractors save 8% with a trade account.
    Do I need an account for the trade rate?: Yes, the 8% discount requires a trade account.
- title: What are the store hours?
  body: Hours are Mon-Fri 7am-7pm, Sat 8am-5pm, Sun 10am-2pm.
  asks:
    Are they open Sunday mornings?: Yes, they're open 10am-2pm on Sunday.
    Can I swing by at six on Saturday evening?: No, they close at 5pm on Saturday.
    How early do they unlock on weekdays?: They open at 7am on weekdays.
- title: Will someone help load my car?
  body: Staff will load heavy items into your vehicle at no charge.
  asks:
    I've got a bad back. Can they lift the cement bags in for me?: Yes, staff will load heavy items into your vehicle at no charge.
    Is there a fee for loading help?: No, they load heavy items at no charge.
    Will I have to get heavy stuff into the truck alone?: No, staff will load heavy items for you.
ordinary:
- I need a hardware store, preferably in the west.
- Can you reserve a ladder for Saturday?
- What's the phone number over there?
- Is Brackett's the one on Mill Road?
- Order me three bags of mulch for pickup.
- What other DIY shops are listed?
- The fence came down in the storm and I've been putting it off for a month now, so find me somewhere inexpensive nearby.
- Could I collect at 4 instead?
- Name's Whitlock.
- And the postal code is what?
- Is my reservation still on?
- Correct.
- Which would you recommend out of the two?
- Scrap that order.
- Thanks, you've been handy.
---
domain: dance
entity: Pivot Street Dance School
snippets:
- title: What styles does Pivot Street Dance School teach?
  body: The school teaches ballet, tap, salsa and hip hop.
  asks:
    Can I learn tango there?: No, they teach ballet, tap, salsa and hip hop.
    My son's into hip hop, is that on the list?: Yes, they teach hip hop.
    What sorts of dancing can I take?: You can take ballet, tap, salsa or hip hop.
- title: Do I need a partner?
  body: No partner is needed because students rotate during class.
  asks:
    Can I come on my own?: Yes, no partner is needed because students rotate during class.
    Is it couples only?: No, you don't need a partner.
    I'm single, so who would I dance with?: Students rotate during class, so no partner is needed.
- title: How much are group classes?
  body: A single class is $19 and a 10 class card is $155.
  asks:
    What's the drop-in price?: A single class is $19.
    Do they do a multi-class pass?: Yes, a 10 class card is $155.
    Can I pay one lesson at a time?: Yes, a single class is $19.
- title: Do class cards expire?
  body: Class cards expire 4 months after purchase.
  asks:
    How long have I got to use up the ten classes?: Class cards expire 4 months after purchase.
    Is the punch card good forever?: No, it expires 4 months after purchase.
    Would my pass still work six months on?: No, class cards expire after 4 months.
- title: How long is a class?
  body: Adult classes last 60 minutes and children's classes last 45 minutes.
  asks:
    How long will my daughter's lesson run?: Children's classes last 45 minutes.
    Are grown-up sessions a full hour?: Yes, adult classes last 60 minutes.
    How much time should I block out for a lesson?: Adult classes are 60 minutes and children's classes are 45 minutes.
- title: Can parents watch at Pivot Street Dance School?
  body: Parents are not allowed in the studio during class.
  asks:
    Can I sit in on my kid's lesson?: No, parents aren't allowed in the studio during class.
    Do moms and dads have to wait outside the studio?: Yes, parents are not allowed in during class.
    She's shy, so I'd like to stay in the room with her.: I'm sorry, parents aren't allowed in the studio during class.
- title: Are there classes for adult beginners?
  body: Adult beginner classes are on Monday at 7 pm and Saturday at 11 am.
  asks:
    I'm 45 with two left feet. Is there anything for me?: Yes, adult beginner classes are on Monday at 7 pm and Saturday at 11 am.
    When's the weekend class for grown-up newbies?: It's on Saturday at 11 am.
    Is the adult intro class on Wednesdays?: No, it's on Monday at 7 pm and Saturday at 11 am.
- title: Does Pivot Street Dance School sell shoes?
  body: Dance shoes are not sold or rented at the school.
  asks:
    Can I borrow tap shoes for a fee?: No, they don't sell or rent dance shoes.
    Could I buy ballet slippers at reception?: No, the school doesn't sell dance shoes.
    I was counting on getting footwear there.: Unfortunately, they don't sell or rent dance shoes.
- title: Is there a uniform?
  body: Ballet students must wear black leotard and pink tights. Other class has no uniform.
  asks:
    What does she wear for ballet?: Ballet students must wear a black leotard and pink tights.
    Is there a set outfit for salsa?: No, only ballet has a uniform.
    Is a purple leotard alright for ballet?: No, ballet students must wear a black leotard.
- title: Is there a recital?
  body: Yes, a recital is held every June. Taking part is optional.
  asks:
    Do the students put on a show?: Yes, there's a recital every June.
    Does he have to perform?: No, taking part in the recital is optional.
    When's the annual performance?: The recital is held every June.
- title: How much is the recital costume?
  body: Recital costumes cost $65 and are not included in tuition.
  asks:
    Does tuition cover the outfit for the show?: No, recital costumes are a separate $65.
    What will I spend on her stage outfit?: Recital costumes cost $65.
    Are costumes an extra expense?: Yes, they cost $65 and aren't included in tuition.
- title: Does Pivot Street Dance School offer online classes?
  body: There are no online classes, all lessons are in person.
  asks:
    Can I join over video?: No, all lessons are in person.
    Do I have to physically be there?: Yes, all lessons are in person.
    How do I stream a lesson from home?: Unfortunately, they have no online classes.
- title: Can you choreograph a wedding dance?
  body: First dance choreography is $300 for 4 private lessons.
  asks:
    We need help with our first dance. Do they do that?: Yes, first dance choreography is $300 for 4 private lessons.
    How many sessions come in the wedding package?: It includes 4 private lessons.
    What's the price for a bride and groom routine?: It's $300 for 4 private lessons.
- title: Can I rent a studio?
  body: Studios are not available for outside rental.
  asks:
    Could my troupe hire a room to rehearse?: No, their studios aren't available for outside rental.
    Do they let out the space by the hour?: No, they don't offer outside studio rental.
    What's the rate to use an empty studio?: Unfortunately, the studios are not available for outside rental.
- title: Can I make up a missed class?
  body: Missed classes can be made up within 30 days at no cost.
  asks:
    If I'm sick one week, do I just lose that lesson?: No, you can make it up within 30 days at no cost.
    Is there a fee for catch-up sessions?: No, missed classes can be made up at no cost within 30 days.
    How soon must I redo a lesson I skipped?: You have 30 days to make it up.
- title: How big are classes at Pivot Street Dance School?
  body: Classes are capped at 14 students.
  asks:
    Will it be crowded?: Classes are capped at 14 students.
    Is there a limit on class size?: Yes, classes are capped at 14 students.
    Could there be thirty people in the room with me?: No, classes have at most 14 students.
ordinary:
- Could you look up dance schools in the centre?
- Enroll me in Monday's class.
- Is there still space on the 22nd?
- It's for me and my fiance.
- Where's the studio located?
- Got anything more affordable?
- I made a resolution to try something new this year and my coworker won't stop going on about her lessons, so what's near Larkfield?
- Can we switch to the Saturday one?
- What's a good number to reach them?
- Yes, both of us.
- Could you tell me the registration number?
- What area is the second one in?
- Take me off the list for next week.
- Hello again.
- Super, talk soon.
---
domain: groomer
entity: Muddy Paws Parlour
snippets:
- title: How much is a full groom at Muddy Paws Parlour?
  body: A full groom is $55 for small dogs, $70 for medium dogs and $95 for large dogs.
  asks:
    What would the works cost for a big dog?: A full groom for a large dog is $95.
    Is it one price whatever the size?: No, it's $55 for small dogs, $70 for medium and $95 for large.
    She's tiny, what's a groom for her?: A full groom is $55 for small dogs.
- title: What is included in a full groom?
  body: A full groom includes a bath, haircut, nail trim and ear cleaning.
  asks:
    Do they clean the ears as part of it?: Yes, ear cleaning is included in a full groom.
    Does the package come with teeth brushing?: No, it includes a bath, haircut, nail trim and ear cleaning.
    What all do they do to him?: A full groom includes a bath, haircut, nail trim and ear cleaning.
- title: How long does grooming take?
  body: Most grooms take 2 to 3 hours.
  asks:
    When should I expect to get her back?: Most grooms take 2 to 3 hours.
    Will he be done in half an hour?: No, most grooms take 2 to 3 hours.
    I'll run errands meanwhile. How much time will I have?: Most grooms take 2 to 3 hours.
- title: Does Muddy Paws Parlour groom cats?
  body: Cats are groomed on Wednesdays only, when no dogs are in the shop.
  asks:
    Would they take my Persian?: Yes, they groom cats on Wednesdays only.
    Will there be dogs around when my kitty's in?: No, cats are groomed on Wednesdays when no dogs are in the shop.
    Do they see cats on weekends?: No, cats are groomed on Wednesdays only.
- title: Do you groom rabbits?
  body: Rabbits and other small animals are not groomed here.
  asks:
    Can they brush out my bunny?: No, they don't groom rabbits.
    What about a guinea pig?: No, they don't groom small animals.
    My ferret could use a bath as well.: Unfortunately, they don't groom rabbits or other small animals.
- title: Are vaccinations required?
  body: Proof of a current rabies vaccine is required at the first visit.
  asks:
    Do I need to bring his shot records?: Yes, proof of a current rabies vaccine is required at the first visit.
    Which jabs does she need?: She needs a current rabies vaccine, with proof at the first visit.
    Can he go if his rabies has lapsed?: No, they require proof of a current rabies vaccine.
- title: Does Muddy Paws Parlour sedate pets?
  body: No, pets are never sedated at Muddy Paws Parlour.
  asks:
    Can they give him something to knock him out?: No, they never sedate pets.
    Is the grooming done without tranquilizers?: Yes, pets are never sedated there.
    I'm worried they'll drug her to keep her still.: Pets are never sedated at Muddy Paws Parlour.
- title: Do you use cage dryers?
  body: Cage dryers are not used. All pets is dried by hand.
  asks:
    How do they dry the dogs?: All pets are dried by hand.
    Will she be shut in a crate with a blower?: No, they don't use cage dryers and dry all pets by hand.
    Is it hand drying?: Yes, all pets are dried by hand.
- title: Can I get just a nail trim?
  body: Nail trims are $14 with no appointment needed, from 10 am to 3 pm.
  asks:
    Must I book to have his claws clipped?: No, nail trims need no appointment from 10 am to 3 pm.
    How much for only the nails?: A nail trim is $14.
    How late can I walk in for a claw clip?: Walk-in nail trims are available until 3 pm.
- title: Is there a fee for matted fur?
  body: Dematting costs an extra $12 per 15 minutes.
  asks:
    His coat's badly tangled. Will that cost more?: Yes, dematting is an extra $12 per 15 minutes.
    Are knots combed out for free?: No, dematting costs an extra $12 per 15 minutes.
    What's the detangling rate?: It's an extra $12 per 15 minutes.
- title: Does Muddy Paws Parlour have a weight limit?
  body: Dogs over 110 pounds cannot be accepted.
  asks:
    Can they manage a 150 pound mastiff?: No, they can't accept dogs over 110 pounds.
    Is my 80 pound shepherd too heavy?: No, the limit is 110 pounds.
    How big a dog will they take?: They take dogs up to 110 pounds.
- title: Is there a self wash station?
  body: Yes, two self wash tubs are available for $16, with shampoo and towels included.
  asks:
    Can I bathe him myself there?: Yes, they have two self wash tubs for $16.
    Should I bring shampoo for the DIY tub?: No, shampoo and towels are included.
    What's the do-it-yourself bath cost?: It's $16, including shampoo and towels.
- title: Do you offer mobile grooming?
  body: Muddy Paws Parlour does not make house calls.
  asks:
    Could the groomer come to my place?: No, they don't make house calls.
    Do I have to bring her to the shop?: Yes, they do not make house calls.
    He gets carsick, so a home visit would be ideal.: Unfortunately, Muddy Paws Parlour doesn't make house calls.
- title: Can my pet stay overnight?
  body: Boarding is not available and pets must be collected by 5:30 pm.
  asks:
    Can they keep him until the next morning?: No, boarding isn't available and pets must be collected by 5:30 pm.
    What's the latest I can fetch her?: Pets must be collected by 5:30 pm.
    Do they have kennels for when I travel?: No, they don't offer boarding.
- title: Do you have shampoo for sensitive skin?
  body: Oatmeal and fragrance free shampoos are available at no extra charge.
  asks:
    She gets itchy. Do they have a gentle wash?: Yes, they have oatmeal and fragrance free shampoos at no extra charge.
    Is unscented shampoo an upcharge?: No, fragrance free shampoo is available at no extra charge.
    What do they use on dogs with delicate skin?: They have oatmeal and fragrance free shampoos.
- title: How old must a puppy be at Muddy Paws Parlour?
  body: Puppies can have their first groom from 12 weeks old.
  asks:
    Is eight weeks too young for a groom?: Yes, puppies can have their first groom from 12 weeks old.
    At what age can my pup start going?: Puppies can start from 12 weeks old.
    He's four months, will they see him?: Yes, they groom puppies from 12 weeks old.
ordinary:
- I'm searching for a dog groomer in Southbank.
- Do they have an appointment on Friday morning?
- His name is Biscuit and he's a cockapoo.
- Book the 9:30, please.
- What's the address there?
- Is there anyone else who could do it sooner?
- He rolled in something awful at the park and my parents are coming on Sunday, so honestly I'll take any place in any price range.
- Can I reschedule to next Tuesday?
- Make it two dogs.
- May I get their phone number?
- Which side of town are they on?
- What's the appointment reference?
- No, mornings are better.
- Ha, he'd love that.
- Thank you so much, goodbye.
