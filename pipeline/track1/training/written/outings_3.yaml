# Model-written training text. The businesses and their facts are invented.
---
domain: park
entity: Hollin Woods
snippets:
- title: How long are the trails?
  body: The lake trail is 2 miles and the ridge trail is 7 miles.
  asks:
    How far is the walk around the water?: The lake trail is 2 miles.
    Is there a hike over five miles?: Yes, the ridge trail is 7 miles.
    What distances can I hike?: You can do the 2 mile lake trail or the 7 mile ridge trail.
- title: Can I camp?
  body: Overnight camping is not allowed in Hollin Woods.
  asks:
    Can we pitch a tent for the night?: No, overnight camping isn't allowed.
    I'd like to sleep under the stars there.: Unfortunately, Hollin Woods doesn't allow camping.
    Where are the campsites?: They don't allow overnight camping.
- title: Is fishing allowed?
  body: Catch-and-release fishing is allowed with a state license.
  asks:
    Can I cast a line?: Yes, catch-and-release fishing is allowed with a state license.
    May I keep what I hook?: No, it's catch-and-release.
    What paperwork do anglers need?: They need a state license.
- title: Can I swim in the lake?
  body: Swimming is prohibited because of algae.
  asks:
    Can we cool off in the water?: No, swimming is prohibited due to algae.
    Why is bathing banned?: It's prohibited because of algae.
    Should I pack swimsuits?: No, you can't swim there because of algae.
- title: Can I rent a boat?
  body: Rowboats and pedal boats rent for $14 an hour.
  asks:
    Can we paddle out on the lake?: Yes, you can rent a rowboat or pedal boat for $14 an hour.
    What's a pedalo cost?: Pedal boats are $14 an hour.
    Are the rowboats free?: No, they rent for $14 an hour.
- title: Is there a playground?
  body: A fenced playground has swings, slides and a sandpit.
  asks:
    Is there somewhere for little ones to play?: Yes, there's a fenced playground with swings, slides and a sandpit.
    Is the play area enclosed?: Yes, the playground is fenced.
    What equipment is there for kids?: The playground has swings, slides and a sandpit.
- title: Is there drinking water?
  body: Drinking fountains are at both trailheads.
  asks:
    Where can I refill my bottle?: There are drinking fountains at both trailheads.
    Are there water taps for hikers?: Yes, both trailheads have drinking fountains.
    What if I get thirsty?: You can use the drinking fountains at either trailhead.
- title: Are there trash cans?
  body: There are no trash cans, so visitors must carry out their litter.
  asks:
    Where do we toss our garbage?: You have to carry it out, since there are no trash cans.
    Are there bins?: No, visitors must carry out their litter.
    Do I have to take my rubbish home?: Yes, there are no trash cans.
- title: Is there cell service?
  body: There is no cell signal in most of the park.
  asks:
    Will my phone work?: Not in most of the park, as there's no cell signal.
    Can I count on getting reception?: No, most of the park has no signal.
    How's the mobile coverage?: Most of the park has no cell signal.
- title: Can I ride a horse?
  body: Horses are permitted on the ridge trail only.
  asks:
    Is it open to equestrians?: Yes, horses are permitted, but only on the ridge trail.
    Can I take my mare around the lake?: No, horses are only permitted on the ridge trail.
    Where's the bridle path?: Horses can use the ridge trail.
- title: Are there ticks?
  body: Ticks are common from April to September, so long pants are advised.
  asks:
    Should I worry about ticks in July?: Yes, they're common from April to September.
    How do I avoid tick bites there?: They advise wearing long pants.
    When's tick season?: Ticks are common April to September.
- title: Can I reserve a shelter?
  body: Picnic shelters can be reserved for $40 a day.
  asks:
    Can I hold a pavilion for a family reunion?: Yes, picnic shelters can be reserved for $40 a day.
    What does a covered picnic spot cost?: A picnic shelter is $40 a day.
    Is reserving a gazebo free?: No, shelters are $40 a day.
- title: When do the gates close?
  body: The gates are locked at sunset.
  asks:
    Can we stay after dark?: No, the gates are locked at sunset.
    When do we have to be out?: You need to leave by sunset, when the gates are locked.
    Is Hollin Woods open 24 hours?: No, they lock the gates at sunset.
- title: Is there an entrance fee?
  body: Entry to Hollin Woods is free.
  asks:
    Do I have to pay to get in?: No, entry is free.
    What's admission?: It's free to enter Hollin Woods.
    Great. Can we visit without spending anything?: Yes, entry is free.
- title: Can I forage?
  body: Collecting mushrooms or berries is forbidden.
  asks:
    Can I gather chanterelles?: No, collecting mushrooms is forbidden.
    We'd love to go blackberry picking.: Unfortunately, collecting berries is forbidden.
    Is harvesting wild food against the rules?: Yes, you can't collect mushrooms or berries.
- title: Is it good for birdwatching?
  body: A bird blind overlooks the marsh, where herons nest.
  asks:
    Is there a hide for birders?: Yes, a bird blind overlooks the marsh.
    Where would I spot herons?: Herons nest in the marsh, which a bird blind overlooks.
    I'm bringing binoculars for the birds. Where should I go?: Try the bird blind overlooking the marsh.
ordinary:
- Find me a park on the edge of town.
- Is there any green space in Northcote?
- What's the address of Hollin Woods?
- Do they have a phone number?
- I'd like to be outdoors today.
- Which of the three is best?
- Is that a park?
- What side of the city is it on?
- Got any others?
- I need the postal code as well.
- Can you arrange a car to take us?
- We'll leave at 8:15.
- Okay, that'll do nicely.
- Thank you kindly.
- Talk later.
---
domain: gallery
entity: Studio K/7
snippets:
- title: Is the art for sale?
  body: Most works are for sale, starting at $300.
  asks:
    Can I buy a painting?: Yes, most works are for sale from $300.
    What's the cheapest piece?: Works start at $300.
    Is everything just for display?: No, most works are for sale.
- title: Can I pay in installments?
  body: Studio K/7 does not offer payment plans.
  asks:
    Could I spread the cost over a few months?: No, they don't offer payment plans.
    Is financing available?: No, Studio K/7 has no payment plans.
    I'd want to put a canvas on layaway.: Unfortunately, they don't do payment plans.
- title: Do you ship artwork?
  body: Purchases can be shipped worldwide at the buyer's expense.
  asks:
    Can they send a piece to Australia?: Yes, they ship worldwide at the buyer's expense.
    Is delivery included?: No, the buyer pays for shipping.
    How would I get a sculpture home?: They can ship it worldwide at your expense.
- title: Do you offer framing?
  body: The gallery does not provide framing.
  asks:
    Can they mount a print for me?: No, they don't provide framing.
    Will I need to get a frame elsewhere?: Yes, the gallery doesn't do framing.
    What do their frames cost?: Unfortunately, framing isn't provided.
- title: What kind of art is shown?
  body: Studio K/7 shows contemporary ceramics, prints and sculpture.
  asks:
    What's on the walls?: They show contemporary ceramics, prints and sculpture.
    Is it old masters?: No, they show contemporary work.
    I love pottery. Will I see any?: Yes, they show contemporary ceramics.
- title: How often do exhibitions change?
  body: Exhibitions change every six weeks.
  asks:
    I went three months ago. Will it be different?: Yes, exhibitions change every six weeks.
    How frequently do they rotate the work?: They change exhibitions every six weeks.
    Is the display permanent?: No, it changes every six weeks.
- title: Are openings public?
  body: Opening receptions are open to everyone, with no RSVP needed.
  asks:
    Do I need an invitation for launch night?: No, opening receptions are open to everyone.
    Can anybody attend a vernissage?: Yes, everyone can come to opening receptions.
    How do I get on the guest list for an opening?: You don't need to RSVP, as receptions are open to everyone.
- title: Are there artist talks?
  body: Artists discuss their work on Saturdays at 3pm.
  asks:
    Can I hear from the people who made the pieces?: Yes, artists discuss their work Saturdays at 3pm.
    When are the lectures?: Artist talks are on Saturdays at 3pm.
    Is the talk on Sunday?: No, it's on Saturdays at 3pm.
- title: Are there workshops?
  body: Printmaking workshops cost $35, including materials.
  asks:
    Can I make something myself?: Yes, they run printmaking workshops for $35.
    Do I have to buy supplies for the class?: No, materials are included in the $35.
    What do they teach?: They hold printmaking workshops.
- title: Can I submit my work?
  body: The gallery is not accepting artist submissions.
  asks:
    I'm a painter. Would they look at my portfolio?: No, they aren't accepting submissions.
    How do I get exhibited there?: Unfortunately, they're not accepting artist submissions.
    Is there an open call?: No, the gallery isn't taking submissions.
- title: Can I touch the sculptures?
  body: Visitors may not touch any of the works.
  asks:
    Is it okay to handle the ceramics?: No, you may not touch any works.
    Is it strictly hands-off?: Yes, visitors can't touch any of the works.
    I'd like to feel the texture of the bronzes.: Unfortunately, touching the works isn't allowed.
- title: Are there large-print labels?
  body: Large-print and braille guides are kept at reception.
  asks:
    My eyesight is poor. Is there bigger text?: Yes, reception has large-print guides.
    Anything for a blind visitor to read?: Yes, there are braille guides at reception.
    Where do I get the braille booklet?: Braille guides are kept at reception.
- title: Is there wifi?
  body: Free wifi is available with no password.
  asks:
    Can I get online there?: Yes, they have free wifi.
    What's the network code?: The wifi has no password.
    Is internet access paid?: No, the wifi is free.
- title: Do I need an appointment?
  body: No appointment is needed to visit.
  asks:
    Can I just walk in?: Yes, you don't need an appointment.
    Must I schedule a viewing?: No, you can visit without an appointment.
    We might drop by unannounced.: That's fine, no appointment is needed.
- title: Can I rent the space?
  body: The main hall can be hired for evening events of up to 70 people.
  asks:
    Could I throw a work party there?: Yes, the main hall can be hired for evening events of up to 70.
    What's the capacity for a private function?: The main hall takes up to 70 people.
    Would a reception for 100 work?: No, events are limited to 70 people.
- title: Are gift cards sold?
  body: Gift cards are sold in any amount and never expire.
  asks:
    Can I get a voucher for a friend?: Yes, they sell gift cards in any amount.
    Do their certificates run out?: No, gift cards never expire.
    What denominations do vouchers come in?: Gift cards come in any amount.
ordinary:
- Any art galleries in the warehouse district?
- What is Studio K/7?
- Could you look up the telephone number?
- I'm in the mood for something cultural.
- Where exactly is it?
- Is there a second choice?
- Does it have a zip code listed?
- What's popular around Riverside?
- Put me down for Thursday.
- It's for one person.
- Is that in the west?
- Let me think about it.
- Can you help me with a train as well?
- Wonderful, thanks for the help.
- That's it from me.
---
domain: cafe
entity: Pip & Pekoe - Alder Street
snippets:
- title: Do you have non-dairy milk?
  body: Oat, soy and almond milk are available at no extra charge.
  asks:
    I'm lactose intolerant. Can I get a latte?: Yes, they have oat, soy and almond milk.
    Is there a surcharge for oat?: No, oat milk has no extra charge.
    Which plant milks do they stock?: They stock oat, soy and almond milk.
- title: Is there decaf?
  body: Any coffee can be made decaf.
  asks:
    Can I have a cappuccino without caffeine?: Yes, any coffee can be made decaf.
    Is decaf limited to drip?: No, they can make any coffee decaf.
    Caffeine keeps me up. What coffee can I order?: You can order any coffee as decaf.
- title: Are there gluten-free cakes?
  body: The lemon cake and brownies are gluten-free.
  asks:
    I'm celiac. What sweets can I have?: Their lemon cake and brownies are gluten-free.
    Is there gluten in the brownies?: No, the brownies are gluten-free.
    Do they bake anything without gluten?: Yes, the lemon cake and the brownies.
- title: Is the kitchen nut-free?
  body: The kitchen handles nuts and cannot guarantee nut-free food.
  asks:
    Is it safe with a peanut allergy?: No, they can't guarantee nut-free food.
    Do they use nuts on the premises?: Yes, the kitchen handles nuts.
    My son reacts to traces of walnut.: Unfortunately, the kitchen handles nuts and can't guarantee nut-free food.
- title: Can I use my laptop?
  body: Laptops are not allowed on weekends.
  asks:
    Can I work on my computer there Saturday?: No, laptops aren't allowed on weekends.
    Are there days when they ban computers?: Yes, laptops aren't allowed on weekends.
    I plan to type up my thesis there on Sunday.: Unfortunately, they don't allow laptops on weekends.
- title: Are there power outlets?
  body: Outlets are located along the window counter.
  asks:
    Can I charge my phone?: Yes, there are outlets along the window counter.
    Where should I sit to plug in?: Sit at the window counter, where the outlets are.
    My battery's dying. Do they have sockets?: Yes, you'll find outlets along the window counter.
- title: Are refills free?
  body: Drip coffee refills cost $1.
  asks:
    Is it a bottomless cup?: No, drip coffee refills are $1.
    How much is a top-up?: A drip coffee refill is $1.
    Do I pay for a second pour?: Yes, drip refills cost $1.
- title: Can I bring my own cup?
  body: Customers with a reusable cup get 50 cents off.
  asks:
    Will they fill my travel mug?: Yes, and you get 50 cents off with a reusable cup.
    What do I save with my own tumbler?: You save 50 cents.
    Is there a perk for skipping the paper cup?: Yes, a reusable cup gets you 50 cents off.
- title: Is there a loyalty program?
  body: Every tenth drink is free with a stamp card.
  asks:
    Do regulars get rewards?: Yes, every tenth drink is free with a stamp card.
    How does the punch card work?: With the stamp card, every tenth drink is free.
    Can I earn a free coffee?: Yes, your tenth drink is free with a stamp card.
- title: Do you serve afternoon tea?
  body: Afternoon tea with scones and sandwiches is $24 per person.
  asks:
    Do they do high tea?: Yes, afternoon tea is $24 per person.
    What comes with the tea service?: It comes with scones and sandwiches.
    Charming! What's the cream tea per head?: Afternoon tea is $24 a person.
- title: When is breakfast served?
  body: Breakfast is served until 11:30am.
  asks:
    Can I get breakfast at 1pm?: No, it ends at 11:30am.
    When does the morning menu stop?: Breakfast runs until 11:30am.
    Is ten too late for breakfast?: No, they serve it until 11:30am.
- title: Are there high chairs?
  body: Pip & Pekoe has no high chairs.
  asks:
    Is there a seat for my baby?: No, they don't have high chairs.
    Should I bring a clip-on chair for the toddler?: Yes, since they have no high chairs.
    We'll need two infant seats at the table.: Unfortunately, Pip & Pekoe doesn't have high chairs.
- title: Is there a changing table?
  body: A baby changing table is in the accessible restroom.
  asks:
    Where can I change a diaper?: There's a changing table in the accessible restroom.
    Do they have nappy facilities?: Yes, the accessible restroom has a baby changing table.
    Will I have to change the baby in the car?: No, there's a changing table in the accessible restroom.
- title: Is there a drive-through?
  body: The Alder Street branch has no drive-through.
  asks:
    Can I order from my car?: No, that branch doesn't have a drive-through.
    Is there a drive-up window?: No, Alder Street has no drive-through.
    I'd rather stay behind the wheel to get my coffee.: Unfortunately, there's no drive-through there.
- title: Do you sell beans?
  body: Whole beans are $15 a bag and can be ground on request.
  asks:
    Can I take some of their roast home to brew?: Yes, whole beans are $15 a bag.
    Will they grind it for me?: Yes, beans can be ground on request.
    What does a bag of coffee go for?: A bag of beans is $15.
- title: Is there outdoor seating?
  body: The cafe has no outdoor tables.
  asks:
    Can we sit on a patio?: No, they don't have outdoor tables.
    Is the seating all inside?: Yes, there are no outdoor tables.
    It's sunny, so I'd like a sidewalk table.: Unfortunately, the cafe has no outdoor tables.
ordinary:
- I could use a cheap cafe near the university.
- Which branch is in Millbrook?
- Can you reserve a table at 10 for two?
- How do I call them?
- What's the street number?
- Is it expensive or moderate?
- Are there other coffee shops in that area?
- Whichever you think is nicer.
- What kind of business is Pip & Pekoe?
- Was the reservation successful?
- Give me the zip too, would you?
- Change it to three people.
- Hey, got a minute?
- Ta very much.
- No more questions.
---
domain: aquarium
entity: DeepBlue
snippets:
- title: Is there a touch tank?
  body: Visitors can touch rays and starfish in the shallow pool.
  asks:
    Can the kids feel any sea creatures?: Yes, they can touch rays and starfish in the shallow pool.
    Where do you pet the stingrays?: You can touch the rays in the shallow pool.
    Is everything behind glass?: No, you can touch rays and starfish in the shallow pool.
- title: Is there a dolphin show?
  body: DeepBlue has no dolphins or animal shows.
  asks:
    What time does Flipper perform?: Unfortunately, DeepBlue has no dolphins or animal shows.
    Do they make animals do tricks?: No, there are no animal shows.
    Will we see dolphins?: No, they don't have dolphins.
- title: Can I dive with sharks?
  body: Certified divers can join a shark dive for $180.
  asks:
    Can I scuba in the big tank?: Yes, certified divers can do a shark dive for $180.
    Can a total beginner get in with the sharks?: No, the shark dive is for certified divers.
    What's the price of the shark encounter?: The shark dive is $180.
- title: Is there an underwater tunnel?
  body: A 200-foot tunnel runs under the reef tank.
  asks:
    Can you walk with fish overhead?: Yes, a 200-foot tunnel runs under the reef tank.
    How long is the glass walkway?: The tunnel is 200 feet long.
    What does the tunnel go beneath?: It runs under the reef tank.
- title: Are tickets timed?
  body: Tickets are valid only for the 30-minute entry slot you choose.
  asks:
    Can I turn up whenever I like?: No, tickets are only valid for your 30-minute entry slot.
    How wide is the arrival window?: The entry slot is 30 minutes.
    Do I have to commit to a time?: Yes, you choose a 30-minute entry slot.
- title: Can I buy tickets at the door?
  body: Tickets are not sold at the door and must be bought online.
  asks:
    Is there a box office?: No, tickets must be bought online.
    Do I have to purchase on the website?: Yes, tickets aren't sold at the door.
    We figured we'd pay when we get there.: Unfortunately, tickets have to be bought online.
- title: Are toddlers free?
  body: Children under 3 enter free.
  asks:
    Does my 18-month-old need to be paid for?: No, children under 3 get in free.
    Up to what age is there no charge?: Entry is free for children under 3.
    Do babies get in for nothing?: Yes, under 3s enter free.
- title: Is there a group rate?
  body: Groups of 15 or more save 20%.
  asks:
    Is it cheaper if a lot of us come?: Yes, groups of 15 or more save 20%.
    Would ten people get the bulk price?: No, you need 15 or more.
    What's the reduction for a party of thirty?: A group that size saves 20%.
- title: Do carers pay?
  body: One carer enters free with each disabled guest.
  asks:
    Does my aide need to buy a ticket?: No, one carer enters free with each disabled guest.
    Can two support workers come free with my brother?: No, it's one free carer per disabled guest.
    What's the companion policy for disabled visitors?: Each disabled guest can bring one carer free.
- title: Do you accept the city pass?
  body: DeepBlue does not accept the City Explorer Pass.
  asks:
    Is it covered by my sightseeing card?: No, they don't accept the City Explorer Pass.
    I've got the Explorer Pass. Do I still have to pay?: Yes, DeepBlue doesn't accept that pass.
    I was going to use my tourist pass.: Unfortunately, the City Explorer Pass isn't accepted.
- title: Are there birthday parties?
  body: Birthday packages include a party room, cake and a host.
  asks:
    Can my son celebrate turning seven there?: Yes, birthday packages include a party room, cake and a host.
    Do I need to supply the cake?: No, cake is included in the package.
    What do you get with a kids' party?: You get a party room, cake and a host.
- title: Are there adults-only nights?
  body: The first Friday evening of each month is for ages 18 and up.
  asks:
    Is there a time with no kids around?: Yes, the first Friday evening of each month is 18 and up.
    When's the grown-ups' event?: It's on the first Friday evening of each month.
    Can my 16-year-old come to the first Friday evening?: No, it's for ages 18 and up.
- title: Can teenagers visit alone?
  body: Visitors under 16 must be accompanied by an adult.
  asks:
    Can I drop off my 13-year-old?: No, under 16s must be with an adult.
    At what age can they go unsupervised?: They can go without an adult from 16.
    Does a 14-year-old need a chaperone?: Yes, visitors under 16 need an adult with them.
- title: Is there EV charging?
  body: The garage has eight electric vehicle chargers.
  asks:
    Can I plug in my Tesla?: Yes, the garage has eight electric vehicle chargers.
    How many charging bays are there?: There are eight chargers in the garage.
    Where do I top up an electric car?: You can use the chargers in the garage.
- title: Do you validate parking?
  body: DeepBlue does not validate parking.
  asks:
    Will they stamp my garage ticket?: No, they don't validate parking.
    Can I get my parking comped?: No, DeepBlue offers no parking validation.
    Where do I take my parking stub for validation?: Unfortunately, they don't validate parking.
- title: Is there an app?
  body: The free DeepBlue app identifies every species on display.
  asks:
    Is there something for my phone that names the fish?: Yes, their free app identifies every species on display.
    Does the download cost anything?: No, the app is free.
    What does their app do?: It identifies every species on display.
ordinary:
- Does the city have an aquarium?
- What neighborhood is DeepBlue in?
- Book three for Monday morning, please.
- I need their phone and postcode.
- What family attractions are by the docks?
- Is DeepBlue a museum?
- Anything else of that type?
- Can I have the location?
- Try 11:30 then.
- Which would you go to?
- My wife and I just landed and haven't planned a thing.
- What's my booking reference?
- Sure, sounds good.
- Thanks a million.
- Goodbye.
---
domain: amusement park
entity: Jolly Roger's Funland
snippets:
- title: Is there a height requirement?
  body: Riders must be 48 inches tall for the roller coasters.
  asks:
    My son is 44 inches. Can he do the coasters?: No, riders must be 48 inches tall.
    How tall do you need to be?: You need to be 48 inches for the roller coasters.
    Can small kids be turned away from the coasters?: Yes, riders must be 48 inches tall.
- title: Can pregnant guests ride?
  body: Pregnant guests may not go on thrill rides.
  asks:
    I'm expecting. Can I do the big drops?: No, pregnant guests can't go on thrill rides.
    Does my wife have to sit out anything at six months along?: Yes, thrill rides are off limits to pregnant guests.
    What's the rule for moms-to-be?: Pregnant guests may not ride the thrill rides.
- title: Are there rides for toddlers?
  body: Tiny Cove has nine gentle rides for children under 6.
  asks:
    Is there anything for a three-year-old?: Yes, Tiny Cove has nine gentle rides for under 6s.
    Is it all scary stuff?: No, there are nine gentle rides in Tiny Cove.
    Where's the kiddie section?: Tiny Cove has the rides for children under 6.
- title: Are rides included?
  body: All rides are included in admission.
  asks:
    Do I pay per ride?: No, admission includes all rides.
    Does one ticket cover every ride?: Yes, all rides are included.
    How many tokens does the carousel take?: None, since all rides are included in admission.
- title: Are carnival games included?
  body: Carnival games cost $3 per play.
  asks:
    Is the ring toss free?: No, carnival games are $3 a play.
    How much to try winning a teddy?: Carnival games cost $3 per play.
    Are the midway booths extra?: Yes, each play costs $3.
- title: Is there a single rider line?
  body: There are no single rider lines.
  asks:
    I'm going solo. Is there a shorter queue for me?: No, they don't have single rider lines.
    Can I fill an empty seat through a separate line?: No, there aren't any single rider lines.
    Which coasters have a lane for lone riders?: None of them have single rider lines.
- title: Are there fireworks?
  body: Fireworks are set off on summer Saturdays at 9:30pm.
  asks:
    Is there a nighttime display?: Yes, there are fireworks on summer Saturdays at 9:30pm.
    When do the pyrotechnics begin?: The fireworks start at 9:30pm on summer Saturdays.
    Are fireworks nightly?: No, they're on summer Saturdays.
- title: Can I meet characters?
  body: Captain Roger greets guests by the ship every hour.
  asks:
    Can the kids get a picture with the mascot?: They can meet Captain Roger by the ship every hour.
    Where do we find the Captain?: He greets guests by the ship.
    How often does the pirate come out?: Captain Roger appears every hour.
- title: Can I wear a costume?
  body: Costume masks and toy weapons are not allowed.
  asks:
    Can my boy bring his plastic sword?: No, toy weapons aren't allowed.
    Is a Halloween mask okay?: No, they don't allow costume masks.
    Any restrictions on dressing up?: Yes, costume masks and toy weapons aren't allowed.
- title: Are there lockers?
  body: Lockers near the entrance cost $8 a day.
  asks:
    Where do I stash my stuff?: There are lockers near the entrance for $8 a day.
    Is storage free?: No, lockers are $8 a day.
    Can I lock up my backpack?: Yes, lockers by the entrance are $8 a day.
- title: Can I use my phone on rides?
  body: Phones and cameras may not be carried on rides.
  asks:
    Can I film on the coaster with a GoPro?: No, cameras can't be carried on rides.
    Do I have to leave my mobile behind when I board?: Yes, phones may not be carried on rides.
    I want a selfie mid-loop.: Unfortunately, phones and cameras aren't allowed on rides.
- title: Are ride photos sold?
  body: Ride photos are $12 each at the exit kiosks.
  asks:
    Can I buy the shot of us screaming?: Yes, ride photos are $12 each at the exit kiosks.
    Are the on-ride pictures complimentary?: No, they cost $12 each.
    Where do I collect my coaster snapshot?: Ride photos are at the exit kiosks.
- title: Is there a first aid station?
  body: A nurse is on duty at the first aid station beside the Ferris wheel.
  asks:
    What if someone gets hurt?: There's a nurse at the first aid station by the Ferris wheel.
    Are there medical staff?: Yes, a nurse is on duty at the first aid station.
    Where could I get a bandage?: Go to the first aid station beside the Ferris wheel.
- title: Do rides run in storms?
  body: Outdoor rides close when there is lightning.
  asks:
    Do the coasters keep going in a thunderstorm?: No, outdoor rides close for lightning.
    What weather shuts things down?: Lightning closes the outdoor rides.
    Would lightning stop the rides?: Yes, the outdoor rides close.
- title: Is there a water park?
  body: Jolly Roger's Funland has no water slides or pools.
  asks:
    Can we swim there?: No, they have no pools or water slides.
    How many flumes does the splash park have?: Unfortunately, there are no water slides or pools.
    Is there a wave pool at Funland?: No, it doesn't have any pools.
- title: Is there a meal plan?
  body: A $30 wristband covers one meal every 90 minutes.
  asks:
    Is there an all-day dining deal?: Yes, a $30 wristband covers a meal every 90 minutes.
    How often can I eat with the band?: You get one meal every 90 minutes.
    What's the food pass cost?: The meal wristband is $30.
ordinary:
- We want to hit a theme park this weekend.
- Is there one south of the river?
- What's Jolly Roger's address?
- Can you grab six passes for the 20th?
- What type of place did you say it was?
- Could you find the phone number for me?
- Nah, something different.
- What fun things are in Larkhill?
- Zip code?
- Do you have more than one match?
- Yes, book it.
- Which area should I head to?
- I also need somewhere to stay.
- The kids will be thrilled, thank you.
- All done here.
