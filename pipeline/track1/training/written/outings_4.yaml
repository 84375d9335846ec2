# Model-written training text. The businesses and their facts are invented.
---
domain: cinema
entity: Roxy 12
snippets:
- title: Do the seats recline?
  body: All screens have leather recliners.
  asks:
    Can I put my feet up?: Yes, every screen has leather recliners.
    What are the chairs like?: They're leather recliners in all screens.
    Are the loungers only in some rooms?: No, all screens have recliners.
- title: Is there IMAX?
  body: Roxy 12 does not have an IMAX screen.
  asks:
    Can I see it in the giant format?: No, they don't have an IMAX screen.
    Which auditorium is the IMAX?: Unfortunately, Roxy 12 has no IMAX.
    Will I need to go elsewhere for IMAX?: Yes, Roxy 12 doesn't have it.
- title: Are 3D glasses included?
  body: 3D glasses cost $2 and are yours to keep.
  asks:
    Are the 3D specs free?: No, they cost $2.
    Do I hand the glasses back?: No, they're yours to keep.
    How much is the eyewear?: 3D glasses are $2.
- title: Are there captions?
  body: Closed caption devices are available for every film.
  asks:
    Can I get subtitles?: Yes, closed caption devices are available for every film.
    Is captioning limited to certain movies?: No, the devices work for every film.
    I need to read the dialogue.: You can use a closed caption device for any film.
- title: How long are the trailers?
  body: Trailers run for about 15 minutes.
  asks:
    How long before the movie really starts?: There are about 15 minutes of trailers.
    Are there previews?: Yes, they run about 15 minutes.
    Do the coming attractions take half an hour?: No, trailers last about 15 minutes.
- title: Are matinees cheaper?
  body: Shows before 4pm cost $7.
  asks:
    What's the daytime price?: Shows before 4pm are $7.
    Does a 2pm showing get the matinee rate?: Yes, shows before 4pm cost $7.
    When does early pricing end?: The $7 price is for shows before 4pm.
- title: Is there a student discount?
  body: Roxy 12 has no student discount.
  asks:
    Does my college ID save me anything?: No, there's no student discount.
    Do undergrads pay the regular rate?: Yes, they have no student discount.
    What's the deal for people at university?: Unfortunately, Roxy 12 doesn't discount for students.
- title: Can I bring snacks?
  body: Outside food and drinks are not permitted.
  asks:
    Can I take my own candy in?: No, outside food isn't permitted.
    I've got a coffee from next door. Is that okay?: No, they don't permit outside drinks.
    We were going to bring burritos.: Unfortunately, outside food isn't permitted.
- title: Is the popcorn vegan?
  body: The popcorn is made with coconut oil and is vegan.
  asks:
    Is there dairy in the popcorn?: No, it's vegan and made with coconut oil.
    What do they pop the corn in?: They use coconut oil.
    I'm plant-based. Can I eat the popcorn?: Yes, the popcorn is vegan.
- title: Is there table service?
  body: Staff do not deliver orders to seats.
  asks:
    Will someone bring my nachos to me?: No, staff don't deliver to seats.
    Do I have to fetch my order myself?: Yes, orders aren't delivered to seats.
    How does in-seat dining work?: Unfortunately, they don't deliver orders to seats.
- title: Are there baby-friendly screenings?
  body: Parent and baby screenings are on Tuesdays at 11am.
  asks:
    Is there a showing where a crying infant is fine?: Yes, parent and baby screenings are Tuesdays at 11am.
    When can I come with my newborn?: There are parent and baby screenings Tuesdays at 11am.
    Are the mom-and-baby shows on weekends?: No, they're on Tuesdays at 11am.
- title: Do you show old films?
  body: Classic films are shown on 35mm every Sunday.
  asks:
    Do they ever play vintage movies?: Yes, classics are shown on 35mm every Sunday.
    Are the oldies digital?: No, they're shown on 35mm.
    What day is the retro program?: Classic films play every Sunday.
- title: Is there a booking fee?
  body: Online orders carry a $1.50 fee per ticket.
  asks:
    Does it cost more on the website?: Yes, there's a $1.50 fee per ticket online.
    What's the convenience charge?: It's $1.50 per ticket for online orders.
    Is the surcharge per order?: No, it's $1.50 per ticket.
- title: Is there a subscription?
  body: Unlimited movies cost $22 a month.
  asks:
    Is there an all-you-can-watch plan?: Yes, unlimited movies are $22 a month.
    What's the monthly pass?: It's $22 a month for unlimited movies.
    Are members capped on how many films they see?: No, movies are unlimited for $22 a month.
- title: Do you take Apple Pay?
  body: Apple Pay and Google Pay are accepted.
  asks:
    Can I tap my phone to pay?: Yes, they take Apple Pay and Google Pay.
    Which mobile wallets work?: They accept Apple Pay and Google Pay.
    Do I need a physical card?: No, you can use Apple Pay or Google Pay.
- title: Are there midnight shows?
  body: No films start after 10pm.
  asks:
    Can I catch something at midnight?: No, nothing starts after 10pm.
    I get off at eleven and want a late movie.: Unfortunately, no films start after 10pm.
    Do they run late-night screenings past ten?: No, films don't start after 10pm.
ordinary:
- Where's the nearest movie theater to Kingsway?
- Two for the 7:15, please.
- Can you tell me Roxy 12's phone number?
- Is it uptown?
- I'm bored, what do you suggest?
- What other cinemas do you know?
- I'd like the address, if you have it.
- Could we switch to tomorrow?
- What's that place classed as?
- Do I get a confirmation number?
- The area doesn't matter.
- What postcode is that?
- Right, go ahead.
- Thanks, you're a star.
- Later!
---
domain: castle
entity: Dunmarrow Keep
snippets:
- title: How old is the castle?
  body: Dunmarrow Keep was built in 1284.
  asks:
    When does it date from?: It was built in 1284.
    Is it a modern replica?: No, it was built in 1284.
    Fascinating. What year did it go up?: Dunmarrow Keep dates from 1284.
- title: Can I visit the dungeon?
  body: The dungeon is closed for restoration.
  asks:
    Can we see the old prison cells?: No, the dungeon is closed for restoration.
    Why is the dungeon shut?: It's closed for restoration.
    My boys want to go down where the prisoners were kept.: Unfortunately, the dungeon is closed for restoration.
- title: Can I climb the tower?
  body: The tower is reached by 142 spiral steps.
  asks:
    How many stairs to the top?: There are 142 spiral steps.
    Can you go up the turret?: Yes, by climbing 142 spiral steps.
    Is it a straight staircase?: No, the 142 steps are spiral.
- title: Are there ghost tours?
  body: Ghost tours run on October evenings for ages 12 and up.
  asks:
    Do they do anything spooky?: Yes, there are ghost tours on October evenings.
    Can my eight-year-old join the haunted walk?: No, it's for ages 12 and up.
    When is the paranormal tour?: Ghost tours run on October evenings.
- title: Are tours offered in other languages?
  body: Tours are given in English only.
  asks:
    Is there a French-speaking guide?: No, tours are only in English.
    What language are the tours in?: They're given in English only.
    My parents would need the tour in Mandarin.: Unfortunately, tours are only given in English.
- title: Is there jousting?
  body: Knights joust in the courtyard on the first weekend of July.
  asks:
    Can we watch a medieval tournament?: Yes, knights joust on the first weekend of July.
    Where do the knights compete?: They joust in the courtyard.
    Is the jousting on daily?: No, it's on the first weekend of July.
- title: Can I try archery?
  body: Archery costs $5 for ten arrows.
  asks:
    Can I shoot a bow?: Yes, archery is $5 for ten arrows.
    How many shots do you get?: You get ten arrows for $5.
    Is the archery free?: No, it's $5 for ten arrows.
- title: What shoes should I wear?
  body: Flat shoes are advised because of uneven cobbles.
  asks:
    Are heels a good idea?: No, they advise flat shoes because of the uneven cobbles.
    Any advice on footwear?: Yes, wear flat shoes for the uneven cobbles.
    Is the ground smooth?: No, there are uneven cobbles, so flat shoes are advised.
- title: Can I bring a stroller?
  body: Strollers cannot be taken inside and must be left at the gatehouse.
  asks:
    Can I wheel the pram through the rooms?: No, strollers must be left at the gatehouse.
    Where do I park the buggy?: You leave strollers at the gatehouse.
    Will I have to go in without the pushchair?: Yes, strollers can't be taken inside.
- title: Does anyone live there?
  body: Nobody has lived in the castle since 1911.
  asks:
    Is it still someone's home?: No, nobody has lived there since 1911.
    When did the last residents leave?: It hasn't been lived in since 1911.
    Is it unoccupied?: Yes, no one has lived there since 1911.
- title: Can I stay overnight?
  body: Dunmarrow Keep has no guest rooms.
  asks:
    Can we sleep in the castle?: No, it doesn't have guest rooms.
    Does it double as a hotel?: No, there are no guest rooms.
    I'd love a night in a royal bedchamber.: Unfortunately, Dunmarrow Keep has no guest rooms.
- title: Is the castle heated?
  body: The rooms are unheated, so dress warmly.
  asks:
    Will I need a sweater inside?: Yes, the rooms are unheated, so dress warmly.
    Is it cozy and warm in winter?: No, the rooms are unheated.
    What's the temperature like indoors?: The rooms are unheated, so they suggest dressing warmly.
- title: Has it been in any films?
  body: The castle appeared in the series The Winter Crown.
  asks:
    Was anything shot there?: Yes, it appeared in the series The Winter Crown.
    It looks familiar. What show is it from?: It was in The Winter Crown.
    Is that the Winter Crown location?: Yes, the castle appeared in that series.
- title: Are school trips offered?
  body: School groups pay $4 per pupil and teachers go free.
  asks:
    What would it cost to bring my class?: It's $4 per pupil, and teachers go free.
    Do teachers pay on a field trip?: No, teachers go free.
    Is there an education rate?: Yes, school groups pay $4 per pupil.
- title: Is there a bus to the castle?
  body: Bus 41 stops at the foot of the hill.
  asks:
    Can I get there by public transit?: Yes, bus 41 stops at the foot of the hill.
    Which route do I take?: Take bus 41 to the foot of the hill.
    Does the bus drop you at the top?: No, it stops at the foot of the hill.
- title: Is there a children's trail?
  body: Children get a free treasure hunt sheet.
  asks:
    What keeps youngsters entertained?: Children get a free treasure hunt sheet.
    Is there a scavenger hunt?: Yes, children get a free treasure hunt sheet.
    Do I have to buy the activity sheet?: No, the treasure hunt sheet is free.
ordinary:
- Are there any castles around here?
- I'm keen on historical sites.
- What area is the Keep in?
- May I have its address and zip?
- Reserve four places for Tuesday.
- Is that one a landmark?
- Which do most people choose?
- Do you have a contact number?
- Show me something closer to the centre.
- Are there more like it?
- Sorry, I meant Thursday.
- Can you order a taxi from there to the station?
- Good afternoon, I'm a tourist here.
- Splendid, thank you.
- That covers it.
---
domain: observatory
entity: Mt. Verity Observatory
snippets:
- title: Can I look through the telescope?
  body: The public can use the main telescope on Friday and Saturday nights.
  asks:
    Do visitors get a turn at the eyepiece?: Yes, the public can use the main telescope Friday and Saturday nights.
    Which nights is stargazing?: The main telescope is open to the public Friday and Saturday nights.
    Could I use the big scope on a Monday?: No, public use is on Friday and Saturday nights.
- title: Can I bring my own telescope?
  body: Personal telescopes may be set up on the west lawn.
  asks:
    Is my own scope welcome?: Yes, you can set it up on the west lawn.
    Where do amateurs put their gear?: Personal telescopes go on the west lawn.
    I'd like to bring my Dobsonian.: You can set up a personal telescope on the west lawn.
- title: Can I view the sun?
  body: Solar viewing is offered daily from noon to 2pm.
  asks:
    Is there anything to observe in daytime?: Yes, there's solar viewing daily from noon to 2pm.
    When can I look at sunspots?: Solar viewing runs noon to 2pm every day.
    Is sun viewing weekends only?: No, it's offered daily.
- title: Is there a planetarium?
  body: Mt. Verity Observatory does not have a planetarium.
  asks:
    Do they have a dome show?: No, there's no planetarium.
    When's the projected star show?: Unfortunately, they don't have a planetarium.
    Can we lie back and watch a planetarium film?: No, the observatory has no planetarium.
- title: What if it's cloudy?
  body: On cloudy nights an astronomer gives an indoor talk instead.
  asks:
    What happens when it's overcast?: An astronomer gives an indoor talk instead.
    Is there a backup plan for clouds?: Yes, an astronomer gives an indoor talk.
    Do they just send you home if the sky's covered?: No, there's an indoor talk by an astronomer instead.
- title: Can I use a flashlight?
  body: Only red flashlights are allowed after dark.
  asks:
    Is a regular white torch okay?: No, only red flashlights are allowed after dark.
    What kind of light should I carry?: Carry a red flashlight, the only kind allowed after dark.
    Can I use my red headlamp?: Yes, red lights are allowed after dark.
- title: Are laser pointers allowed?
  body: Laser pointers are prohibited.
  asks:
    Can I point out stars with my green laser?: No, laser pointers are prohibited.
    Are lasers banned?: Yes, they prohibit laser pointers.
    I usually bring a laser pen.: Unfortunately, laser pointers aren't allowed.
- title: What is the elevation?
  body: The observatory is at 8,400 feet, and some visitors feel lightheaded.
  asks:
    How high up is it?: It sits at 8,400 feet.
    Could the altitude affect me?: Yes, some visitors feel lightheaded at 8,400 feet.
    I'm concerned about thin air.: It's at 8,400 feet, and some visitors do feel lightheaded.
- title: Do I need snow chains?
  body: Tire chains are required on the road from November to March.
  asks:
    Can I drive up in January without chains?: No, chains are required November to March.
    What does my car need in winter?: It needs tire chains from November to March.
    Which months do they make you chain up?: Chains are required from November to March.
- title: Can I drive an RV there?
  body: Vehicles over 22 feet cannot use the summit road.
  asks:
    Will our 30-foot motorhome make it?: No, vehicles over 22 feet can't use the summit road.
    What's the maximum vehicle length?: The limit on the summit road is 22 feet.
    Is a full-size coach too long?: Yes, if it's over 22 feet it can't use the summit road.
- title: Is there a gas station?
  body: There is no fuel available on the mountain.
  asks:
    Can I fill the tank up there?: No, there's no fuel on the mountain.
    Should I get petrol before heading up?: Yes, no fuel is available on the mountain.
    Where are the pumps at the summit?: Unfortunately, the mountain has no fuel.
- title: Are hot drinks sold?
  body: A vending machine sells cocoa and coffee.
  asks:
    Can I get something warm to sip?: Yes, a vending machine sells cocoa and coffee.
    Where would I buy hot chocolate?: There's cocoa in the vending machine.
    Do I need to bring a thermos to have coffee?: No, a vending machine sells coffee.
- title: Are blankets provided?
  body: Blankets are lent free of charge.
  asks:
    Do they have something to wrap up in?: Yes, they lend blankets for free.
    Is there a fee to borrow a throw?: No, blankets are free of charge.
    Should I pack a quilt?: No need, they lend blankets for free.
- title: Are there astrophotography classes?
  body: An astrophotography class is held at each new moon for $60.
  asks:
    Can I learn to photograph the Milky Way?: Yes, there's a $60 astrophotography class at each new moon.
    When's the night-sky camera course?: It's held at each new moon.
    What does the photo lesson cost?: The astrophotography class is $60.
- title: Is there a meteorite on display?
  body: A 300-pound iron meteorite is displayed in the foyer.
  asks:
    Can I see a real space rock?: Yes, there's a 300-pound iron meteorite in the foyer.
    How heavy is their meteorite?: It weighs 300 pounds.
    Neat. Where's the fallen rock kept?: The meteorite is displayed in the foyer.
- title: Can I make a donation?
  body: Donations are tax-deductible and fund school programs.
  asks:
    Can I write off a gift to them?: Yes, donations are tax-deductible.
    Where does contributed money go?: Donations fund school programs.
    I'd like to support them financially.: You can make a tax-deductible donation, which funds school programs.
ordinary:
- Is there an observatory I could visit?
- I'm hoping for a science attraction outside the city.
- What's the mailing address?
- Can you get us in on Friday?
- There are five in our party.
- What's the phone for Mt. Verity?
- In which district would I find it?
- Do you recommend that one?
- What else have you got?
- Could you confirm the zip code?
- What sort of site is it?
- Hold off on booking for now.
- Next I need a place to eat.
- Much obliged.
- Have a good evening.
---
domain: winery
entity: Quinta d'Oriel
snippets:
- title: How much is a tasting?
  body: A tasting of five wines costs $25.
  asks:
    What's the price of a flight?: A five-wine tasting is $25.
    How many pours do you get?: You get five wines for $25.
    Is sampling free?: No, a tasting costs $25.
- title: Is the tasting fee waived with purchase?
  body: The tasting fee is waived if you buy two bottles.
  asks:
    Do I still pay for the flight if I take home a couple of bottles?: No, the fee is waived when you buy two bottles.
    How much do I need to buy to get the fee dropped?: You need to buy two bottles.
    Does one bottle cancel the tasting charge?: No, it takes two bottles to waive the fee.
- title: What wines are made?
  body: Quinta d'Oriel makes Syrah, Grenache and a dry rose.
  asks:
    Which varietals do they produce?: They make Syrah, Grenache and a dry rose.
    I'm a red drinker. Anything for me?: Yes, they make Syrah and Grenache.
    Is their rose sweet?: No, it's a dry rose.
- title: Do you make sparkling wine?
  body: The winery does not make sparkling wine.
  asks:
    Do they have bubbly?: No, they don't make sparkling wine.
    Are the wines all still?: Yes, they make no sparkling wine.
    I'm after something like prosecco.: Unfortunately, they don't make sparkling wine.
- title: Are the grapes organic?
  body: The vineyard has been certified organic since 2009.
  asks:
    Do they farm organically?: Yes, the vineyard is certified organic.
    How long have they had organic status?: They've been certified since 2009.
    Is it a conventional vineyard?: No, it's been certified organic since 2009.
- title: Can I tour the cellar?
  body: Cellar tours leave at 1pm and take 40 minutes.
  asks:
    Can we see where the barrels are kept?: Yes, cellar tours leave at 1pm.
    How long is the visit to the caves?: The cellar tour takes 40 minutes.
    When does the underground tour set off?: The cellar tour leaves at 1pm.
- title: Can I walk in the vineyard?
  body: Guests may not walk among the vines.
  asks:
    Can we wander between the rows?: No, guests can't walk among the vines.
    Are the fields off limits?: Yes, you may not walk among the vines.
    I pictured a stroll through the grapes.: Unfortunately, guests aren't allowed among the vines.
- title: Can I stomp grapes?
  body: Grape stomping is held at the harvest festival in September.
  asks:
    Can I crush grapes with my feet?: Yes, there's grape stomping at September's harvest festival.
    When's the harvest celebration?: The harvest festival is in September.
    Could we tread grapes in May?: No, stomping is held in September.
- title: Are children allowed?
  body: Children are welcome and get free grape juice.
  asks:
    Is it adults only?: No, children are welcome.
    What would my kids drink?: Children get free grape juice.
    Can we bring the little ones?: Yes, children are welcome and get free grape juice.
- title: Is there food?
  body: Cheese and charcuterie boards are $18.
  asks:
    Anything to nibble with the wine?: Yes, they have cheese and charcuterie boards for $18.
    How much is a platter?: A board costs $18.
    Is the cheese complimentary?: No, the boards are $18.
- title: Are party buses allowed?
  body: Party buses and limousines are not admitted.
  asks:
    Can our bachelorette limo pull in?: No, limousines aren't admitted.
    We've hired a party bus for the day.: Unfortunately, they don't admit party buses.
    Do they turn away stretch limos?: Yes, limousines aren't admitted.
- title: Is there a wine club?
  body: Club members receive six bottles every quarter.
  asks:
    Can I sign up for regular shipments?: Yes, club members get six bottles every quarter.
    Is the club box monthly?: No, it comes every quarter.
    How many bottles do subscribers get?: Members receive six bottles a quarter.
- title: Is there a case discount?
  body: Cases of twelve bottles are 15% off.
  asks:
    Is it cheaper by the dozen?: Yes, a case of twelve is 15% off.
    What do I save buying in bulk?: You save 15% on a case of twelve.
    Do I pay full price for twelve bottles?: No, cases of twelve are 15% off.
- title: Can I return wine?
  body: Bottles cannot be returned once purchased.
  asks:
    Can I bring back one I didn't open?: No, bottles can't be returned.
    Am I stuck with it if I don't like it?: Yes, bottles can't be returned once purchased.
    What's their returns policy?: They don't take bottles back after purchase.
- title: Can I get a custom label?
  body: Personalized labels cost $4 a bottle and take a week.
  asks:
    Can they put our names on the bottle?: Yes, personalized labels are $4 a bottle.
    Could I get a custom label the same day?: No, they take a week.
    What's the charge for a bespoke label?: It's $4 a bottle.
- title: Can I wear perfume?
  body: Guests are asked not to wear perfume in the tasting room.
  asks:
    Is cologne okay?: No, they ask you not to wear perfume in the tasting room.
    Is it a fragrance-free place?: Yes, guests are asked to skip perfume in the tasting room.
    Any rule about scents?: Yes, they ask guests not to wear perfume in the tasting room.
ordinary:
- Could you suggest a winery in the valley?
- How do you spell that?
- What's the address for Quinta d'Oriel?
- Book us in for 3pm Saturday.
- Is there anything in the east?
- I'd like their telephone number.
- What kind of attraction is the Quinta?
- How many wineries are on your list?
- Either is fine with me.
- Which zip is it in?
- Can you add one more person?
- Is that the same area as the hotel?
- Let's do that one.
- Fantastic, I'm grateful.
- Nothing more, bye-bye.
---
domain: ice rink
entity: Glide at Founders' Square
snippets:
- title: Can I rent skates?
  body: Skate rental is $6, in sizes from toddler 8 to adult 15.
  asks:
    Do I need to own skates?: No, you can rent them for $6.
    I have size 14 feet. Will they have a pair?: Yes, rentals go up to adult 15.
    How much is boot hire?: Skate rental costs $6.
- title: Do you sharpen skates?
  body: Glide does not offer skate sharpening.
  asks:
    My blades are dull. Can they fix that?: No, they don't offer sharpening.
    What's the price to get my edges done?: Unfortunately, Glide doesn't sharpen skates.
    Should I have my blades ground elsewhere?: Yes, Glide doesn't offer sharpening.
- title: Are helmets available?
  body: Helmets are free and required for children under 8.
  asks:
    Does my five-year-old need head protection?: Yes, helmets are required under 8, and they're free.
    Do I pay for a helmet?: No, helmets are free.
    Who has to wear a helmet?: Children under 8 are required to wear one.
- title: Are there skating aids?
  body: Penguin-shaped supports rent for $5 a session.
  asks:
    Is there something for a wobbly kid to hold?: Yes, penguin-shaped supports are $5 a session.
    What do the push-along frames cost?: The supports are $5 per session.
    Are the penguins free?: No, they rent for $5 a session.
- title: Are lessons offered?
  body: Beginner lessons are held on Saturdays at 9am.
  asks:
    I've never skated. Can someone teach me?: Yes, there are beginner lessons Saturdays at 9am.
    When's the class for novices?: Beginner lessons are Saturdays at 9am.
    Is the beginner class in the evening?: No, it's at 9am on Saturdays.
- title: How long is a session?
  body: Each session lasts 75 minutes.
  asks:
    How much ice time do we get?: You get 75 minutes per session.
    Does one session go all day?: No, it lasts 75 minutes.
    Sounds good. Is it more than an hour?: Yes, sessions are 75 minutes.
- title: Can I play hockey?
  body: Hockey sticks and pucks are not allowed on the ice.
  asks:
    Can we shoot a puck around?: No, sticks and pucks aren't allowed.
    I'd like to get a pickup game going.: Unfortunately, hockey sticks and pucks aren't allowed.
    Must my stick stay off the ice?: Yes, hockey sticks aren't allowed.
- title: Can I practice jumps?
  body: Jumps and spins are not permitted in public sessions.
  asks:
    Can my daughter work on her axel?: No, jumps aren't permitted in public sessions.
    Are figure skating tricks okay?: No, they don't permit jumps or spins in public sessions.
    Is twirling against the rules?: Yes, spins aren't permitted in public sessions.
- title: Do spectators pay?
  body: Spectators can watch for free from the bleachers.
  asks:
    I'm not skating. Do I need to buy a ticket?: No, spectators watch for free.
    Where can grandpa sit and look on?: He can watch free from the bleachers.
    Can I just come to watch?: Yes, you can watch for free from the bleachers.
- title: Is the ice real?
  body: The rink uses real ice, resurfaced between sessions.
  asks:
    Is it that plastic stuff?: No, it's real ice.
    How often does the Zamboni come out?: The ice is resurfaced between sessions.
    Do they smooth the surface?: Yes, it's resurfaced between sessions.
- title: When is the season?
  body: Glide is open from mid-November to the end of February.
  asks:
    Can I skate in July?: No, it's open mid-November to the end of February.
    When do they shut for the year?: The season finishes at the end of February.
    Will it be running in January?: Yes, it's open from mid-November through February.
- title: Do I need gloves?
  body: Gloves are mandatory and sold for $3.
  asks:
    Can I skate with bare hands?: No, gloves are mandatory.
    What if I forget my mittens?: You can buy gloves there for $3.
    Do they make you wear gloves?: Yes, they're mandatory and sold for $3.
- title: Do I have to sign a waiver?
  body: All skaters must sign a waiver, and a parent signs for minors.
  asks:
    Is there a liability form?: Yes, all skaters must sign a waiver.
    Can my teenager sign her own release?: No, a parent signs for minors.
    What paperwork is involved?: Every skater needs a signed waiver.
- title: Can I carry my baby on the ice?
  body: Children may not be carried while skating.
  asks:
    Can I skate with my infant in a sling?: No, children can't be carried while skating.
    Could my son ride on my shoulders?: No, you may not carry children while skating.
    I was going to hold the baby as I go around.: Unfortunately, carrying children while skating isn't allowed.
- title: Is there a disco night?
  body: A DJ plays with colored lights on Friday nights.
  asks:
    Do they ever have music and lights?: Yes, a DJ plays with colored lights on Friday nights.
    When's the party skate?: The DJ plays on Friday nights.
    Is the DJ there on Saturdays?: No, the DJ plays Friday nights.
- title: Can wheelchairs go on the ice?
  body: Manual wheelchairs are welcome on the ice at every session.
  asks:
    Can my sister join us on the rink in her chair?: Yes, manual wheelchairs are welcome on the ice.
    Is wheelchair access limited to special times?: No, manual wheelchairs are welcome at every session.
    What type of wheelchair can go out on the rink?: Manual wheelchairs are welcome on the ice.
ordinary:
- Is there anywhere to go ice skating?
- Something in the city centre would be ideal.
- What's Glide's number?
- Could you book the 4pm for two?
- Where is Founders' Square?
- What kind of venue is Glide?
- Are there other rinks to choose from?
- I'll take whichever is in the south.
- Can you read me the postcode?
- What would you do on a free afternoon?
- Make it Sunday, please.
- Is my reservation confirmed?
- Hi! I need an activity for a date.
- Great stuff, thanks.
- We're good, take care.
