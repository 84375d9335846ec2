# Model-written training text. The businesses and their facts are invented.
---
domain: garden
entity: Lady Ansel's Botanic Garden
snippets:
- title: When do the roses bloom?
  body: The roses peak from late May to early July.
  asks:
    What month is best for the rose beds?: The roses peak between late May and early July.
    Will the roses be at their best in June?: Yes, they peak from late May to early July.
    I want to time my trip for the roses.: Aim for late May to early July, when the roses peak.
- title: Are there cherry blossoms?
  body: The garden has no cherry trees.
  asks:
    Can I see sakura there in spring?: No, the garden doesn't have cherry trees.
    When do their cherries flower?: Unfortunately, there are no cherry trees there.
    Is it a good spot for cherry blossom photos?: No, it has no cherry trees.
- title: Is there a greenhouse?
  body: The heated glasshouse holds orchids, palms and cacti.
  asks:
    Do they grow anything indoors?: Yes, a heated glasshouse holds orchids, palms and cacti.
    What's in the conservatory?: The glasshouse has orchids, palms and cacti.
    Lovely. Where would I find orchids?: The orchids are in the heated glasshouse.
- title: Can I pick flowers?
  body: Picking flowers or taking cuttings is not allowed.
  asks:
    May I snip a stem to root at home?: No, taking cuttings isn't allowed.
    Can my niece gather a bouquet?: No, you can't pick the flowers.
    Is it forbidden to pluck a bloom?: Yes, picking flowers isn't allowed.
- title: Can I buy plants?
  body: The nursery sells seedlings and seeds on weekends.
  asks:
    Do they sell anything I can grow myself?: Yes, the nursery sells seedlings and seeds on weekends.
    Could I purchase seeds on a Tuesday?: No, the nursery sells them on weekends.
    When is the plant sale?: Seedlings and seeds are sold on weekends.
- title: Are picnics allowed?
  body: Picnics are allowed on the Great Lawn only.
  asks:
    Where can we spread a blanket and eat?: You can picnic on the Great Lawn.
    Can we have our sandwiches anywhere?: No, picnics are only allowed on the Great Lawn.
    Is it okay to bring a hamper?: Yes, picnics are allowed, but only on the Great Lawn.
- title: Can I get married there?
  body: Weddings of up to 120 guests can be held in the walled garden.
  asks:
    Do they host ceremonies for couples?: Yes, weddings can be held in the walled garden.
    We've invited 200 to our big day. Would that fit?: No, weddings are limited to 120 guests.
    Whereabouts would we say our vows?: Weddings are held in the walled garden.
- title: Do I need a permit for a photo shoot?
  body: Professional shoots require a $75 permit.
  asks:
    Can I just turn up with a hired photographer?: No, professional shoots need a $75 permit.
    What's the fee for a portrait session?: A permit for a professional shoot is $75.
    I shoot for clients. Do I need permission?: Yes, professional shoots require a $75 permit.
- title: Are bicycles allowed?
  body: Bicycles and scooters cannot be ridden in the garden.
  asks:
    Can I cycle through?: No, you can't ride bicycles in the garden.
    My son wants to zip around on his scooter.: Unfortunately, scooters can't be ridden there.
    Is biking banned on the paths?: Yes, bicycles can't be ridden in the garden.
- title: Are the paths paved?
  body: The main loop is paved, while side paths are gravel.
  asks:
    What's the walking surface like?: The main loop is paved and the side paths are gravel.
    Is it gravel everywhere?: No, the main loop is paved.
    Are the smaller trails asphalt too?: No, the side paths are gravel.
- title: Are there benches?
  body: Shaded benches are placed every 100 yards.
  asks:
    Grandma tires easily. Can she sit down along the way?: Yes, there are shaded benches every 100 yards.
    How far apart are the places to rest?: There's a bench every 100 yards.
    Is the seating out in the sun?: No, the benches are shaded.
- title: Is there a maze?
  body: A yew hedge maze is included with admission.
  asks:
    Do they have a labyrinth?: Yes, there's a yew hedge maze.
    Is the maze a separate ticket?: No, it's included with admission.
    What's the maze made of?: It's made of yew hedge.
- title: Can I paint in the garden?
  body: Sketching and watercolors are welcome, but oil paints are not.
  asks:
    Can I sit and draw?: Yes, sketching is welcome.
    I work in oils. Is that fine?: No, oil paints aren't welcome, though watercolors are.
    What art materials may I use?: You can sketch or use watercolors, but not oil paints.
- title: Is the garden open in winter?
  body: Lady Ansel's Botanic Garden is closed from December through February.
  asks:
    Can we visit in January?: No, it's closed December through February.
    Does it run year-round?: No, it closes from December through February.
    Which months are they shut?: They're closed December through February.
- title: Can I volunteer?
  body: Volunteers help with weeding every Wednesday morning.
  asks:
    Can I lend a hand with the gardening?: Yes, volunteers help weed on Wednesday mornings.
    What do the unpaid helpers do?: Volunteers help with the weeding.
    I'd like to donate some time. Which day?: Volunteers come every Wednesday morning.
- title: Can I feed the fish?
  body: Please do not feed the koi or ducks.
  asks:
    Should we bring bread for the ducks?: No, they ask you not to feed the ducks.
    Can the kids toss pellets in the koi pond?: No, visitors shouldn't feed the koi.
    What's the rule on giving the pond animals treats?: They ask that you don't feed the koi or ducks.
ordinary:
- Could you recommend a garden to stroll in?
- Whereabouts is it?
- What's the phone for Lady Ansel's?
- Somewhere in the north, ideally.
- Do you list any parks in Ashgrove?
- What sort of attraction is that one?
- I'd like to reserve for six on the 14th.
- May I have the full street address?
- Not that one, is there something else?
- Does the zip start with a 9?
- Good morning, I'm planning a trip.
- Which is your top suggestion?
- Yes, that works.
- I appreciate it.
- That will be all, have a nice day.
---
domain: stadium
entity: Ironbridge Field
snippets:
- title: What is the bag policy?
  body: Only clear bags up to 12 by 12 inches are allowed.
  asks:
    Can I take my leather tote in?: No, only clear bags are allowed.
    How big can my purse be?: It can be up to 12 by 12 inches and must be clear.
    Does my backpack have to be see-through?: Yes, they only allow clear bags up to 12 by 12 inches.
- title: Does Ironbridge Field accept cash?
  body: Ironbridge Field is cashless.
  asks:
    Can I pay with bills?: No, the stadium is cashless.
    I only carry paper money. Is that a problem?: Yes, Ironbridge Field doesn't take cash.
    Should I hit an ATM first?: No, the venue is cashless.
- title: Is tailgating allowed?
  body: Tailgating is allowed in Lot C from three hours before kickoff.
  asks:
    Can we party in the parking lot beforehand?: Yes, you can tailgate in Lot C from three hours before kickoff.
    Which lot is for pregame cookouts?: Tailgating is in Lot C.
    How early can we set up by the truck?: Tailgating starts three hours before kickoff.
- title: Is there a roof?
  body: The upper stands are covered, but the lower stands are open to the weather.
  asks:
    Where should I sit to stay dry?: Sit in the upper stands, which are covered.
    Are the seats down low sheltered?: No, the lower stands are open to the weather.
    Is the whole place under cover?: No, only the upper stands are covered.
- title: Can I bring an umbrella?
  body: Umbrellas are not permitted inside.
  asks:
    It may drizzle. Is a brolly okay?: No, umbrellas aren't permitted inside.
    Do I have to leave my umbrella in the car?: Yes, they don't permit umbrellas inside.
    I'd like to hold a parasol during the game.: Unfortunately, umbrellas aren't permitted.
- title: Can I bring water?
  body: One sealed bottle of water per person is allowed.
  asks:
    May I carry in my own water?: Yes, each person can bring one sealed bottle.
    How many bottles can I bring?: You can bring one sealed water bottle per person.
    Is an opened bottle fine?: No, the water bottle must be sealed.
- title: When do beer sales stop?
  body: Beer sales end at the 75th minute.
  asks:
    When's last call?: They stop selling beer at the 75th minute.
    Can I buy a pint right up to the final whistle?: No, beer sales end at the 75th minute.
    Is there a cutoff for drinks?: Yes, beer is sold until the 75th minute.
- title: Are paper tickets accepted?
  body: All tickets are mobile, and printouts are not accepted.
  asks:
    Can I print my ticket at home?: No, they don't accept printouts.
    Do I show my phone at the gate?: Yes, all tickets are mobile.
    What format do the tickets come in?: They're all mobile tickets.
- title: Can I transfer my ticket?
  body: Tickets can be transferred to a friend through the team app.
  asks:
    Can my brother go in my place?: Yes, you can transfer the ticket through the team app.
    How do I send a seat to someone else?: You transfer it using the team app.
    Is the ticket locked to my name?: No, it can be transferred to a friend in the team app.
- title: Where do visiting fans sit?
  body: Visiting supporters sit in sections 120 to 123.
  asks:
    I root for the other team. Where do I go?: Visiting supporters are in sections 120 to 123.
    Is there an away end?: Yes, sections 120 to 123 are for visiting supporters.
    Is section 121 for home fans?: No, it's for visiting supporters.
- title: Are noisemakers allowed?
  body: Air horns, whistles and drums are banned.
  asks:
    Can I bring my drum to cheer?: No, drums are banned.
    Which loud things are prohibited?: They ban air horns, whistles and drums.
    My buddy plans to blast an air horn.: Unfortunately, air horns are banned.
- title: Can I bring a sign?
  body: Banners are welcome if they have no poles.
  asks:
    Can we hold up a homemade poster?: Yes, banners without poles are welcome.
    Is a banner on a stick okay?: No, banners can't have poles.
    Are signs forbidden?: No, banners are welcome as long as they have no poles.
- title: Is there a sensory room?
  body: A quiet sensory room is located behind section 108.
  asks:
    My son is autistic. Is there a calm space?: Yes, there's a quiet sensory room behind section 108.
    Where can we go if it gets overwhelming?: You can use the quiet sensory room behind section 108.
    Does Ironbridge have somewhere to escape the noise?: Yes, it has a quiet sensory room behind section 108.
- title: Is there a shuttle?
  body: A free shuttle runs from Central Station on game days.
  asks:
    How do I get there from the train?: A free shuttle runs from Central Station on game days.
    Is there a fare for the stadium bus?: No, the shuttle is free.
    Does the shuttle go every day?: No, it runs on game days.
- title: Can I smoke?
  body: Smoking and vaping are prohibited throughout the stadium.
  asks:
    Is there an area for a cigarette?: No, smoking is prohibited throughout the stadium.
    What about e-cigs?: Vaping is prohibited throughout the stadium.
    Is it totally smoke-free?: Yes, smoking and vaping are prohibited throughout.
- title: Are private suites available?
  body: Suites hold 18 people and include catering.
  asks:
    Can my company get a luxury box?: Yes, they have suites for 18 people with catering.
    How many fit in a skybox?: A suite holds 18 people.
    Is food extra in the boxes?: No, suites include catering.
ordinary:
- Where can I watch some live sports?
- What's the stadium's zip?
- Is it on the south side?
- I need five tickets for Sunday.
- Do you have contact details for Ironbridge Field?
- What is Ironbridge Field, exactly?
- Are there other arenas in town?
- Let's go with the first.
- Could you check Saturday instead?
- I'll need a cab from my hotel too.
- What was that address again?
- Can you cancel that booking?
- Any neighborhood will do.
- Sweet, thanks man.
- Okay, see you.
---
domain: boat tour
entity: Kittiwake Cruises - Pier 4
snippets:
- title: How long is the cruise?
  body: The cruise lasts 90 minutes.
  asks:
    How long are we out on the water?: You're out for 90 minutes.
    Will we be back within two hours?: Yes, the cruise takes 90 minutes.
    Sounds fun. What's the duration?: It lasts 90 minutes.
- title: When should I check in?
  body: Passengers must check in 30 minutes before departure.
  asks:
    How early do we need to be at the dock?: You must check in 30 minutes before departure.
    Can I arrive just as it leaves?: No, check-in is 30 minutes before departure.
    I need to know when to report for boarding.: Passengers check in 30 minutes ahead of departure.
- title: Are life jackets provided?
  body: Life jackets are provided in adult, child and infant sizes.
  asks:
    Do they have a flotation vest for a baby?: Yes, they provide life jackets in infant sizes.
    Must I bring my own life vest?: No, life jackets are provided.
    What sizes do the vests come in?: They come in adult, child and infant sizes.
- title: Do you sell seasickness pills?
  body: The crew cannot supply seasickness medicine.
  asks:
    Can I get Dramamine on board?: No, the crew can't supply seasickness medicine.
    I get queasy. Should I pack my own tablets?: Yes, the crew can't supply seasickness medicine.
    What do they give you for nausea?: Unfortunately, they can't supply seasickness medicine.
- title: What wildlife will I see?
  body: Seals and puffins are seen on most trips.
  asks:
    What animals are out there?: Most trips see seals and puffins.
    Any chance of puffins?: Yes, puffins are seen on most trips.
    Are seals a rare sight?: No, they're seen on most trips.
- title: Are whale sightings guaranteed?
  body: Kittiwake Cruises does not guarantee whale sightings.
  asks:
    Are we sure to see a whale?: No, whale sightings aren't guaranteed.
    Do they promise humpbacks?: No, they don't guarantee whale sightings.
    I only want to go if whales are certain.: Unfortunately, Kittiwake Cruises can't guarantee whales.
- title: What happens in bad weather?
  body: Trips cancelled for high wind are refunded in full.
  asks:
    Do I lose my money if a gale stops the sailing?: No, trips cancelled for high wind are fully refunded.
    What if they call it off because it's blowing too hard?: You get a full refund when a trip is cancelled for high wind.
    Will I be paid back for a wind cancellation?: Yes, you're refunded in full.
- title: Can I cancel my booking?
  body: You can cancel free of charge up to 24 hours before sailing.
  asks:
    What if I change my mind?: You can cancel for free up to 24 hours before sailing.
    Is there a penalty for backing out three days ahead?: No, cancelling is free up to 24 hours before sailing.
    How late can I drop out at no cost?: You can cancel free until 24 hours before sailing.
- title: Is there a toilet on board?
  body: The boat has two toilets on the lower deck.
  asks:
    What if I need the loo mid-trip?: There are two toilets on the lower deck.
    Does the vessel have a bathroom?: Yes, it has two toilets on the lower deck.
    Are the restrooms upstairs?: No, they're on the lower deck.
- title: Is there indoor seating?
  body: A heated cabin seats 40 passengers.
  asks:
    Can we get out of the cold?: Yes, there's a heated cabin seating 40.
    Is it all open-air?: No, the boat has a heated cabin.
    How many can sit inside?: The cabin seats 40 passengers.
- title: Are seats assigned?
  body: Seats are not assigned and cannot be reserved.
  asks:
    Can I claim a spot at the bow in advance?: No, seats can't be reserved.
    Is it open seating?: Yes, seats aren't assigned.
    How do I pick my seat number?: They don't assign or reserve seats.
- title: Is there a sunset cruise?
  body: Sunset cruises sail on Fridays and Saturdays.
  asks:
    Do they go out at dusk?: Yes, there are sunset cruises on Fridays and Saturdays.
    Which nights have the golden hour trip?: Sunset cruises run Fridays and Saturdays.
    Could we watch the sun go down on Monday's boat?: No, sunset cruises sail Fridays and Saturdays.
- title: Can I swim from the boat?
  body: Swimming and snorkeling from the boat are not allowed.
  asks:
    Can we jump in for a dip?: No, swimming from the boat isn't allowed.
    Should I bring my mask and fins?: No, snorkeling isn't allowed.
    I was hoping to get in the sea partway.: Unfortunately, you can't swim from the boat.
- title: Should I tip the crew?
  body: Tips are appreciated but not required.
  asks:
    Is gratuity mandatory?: No, tips aren't required, though they're appreciated.
    Can I leave the deckhands a little something?: Yes, tips are appreciated.
    What's the etiquette on tipping?: Tips are appreciated, but you don't have to leave one.
- title: Can I charter the boat?
  body: Private charters cost $600 per hour.
  asks:
    Could we have the whole boat to ourselves?: Yes, private charters are $600 an hour.
    What's the rate for an exclusive hire?: A private charter is $600 per hour.
    I want to rent the vessel for a reunion.: You can charter it privately for $600 per hour.
- title: Can I bring a mobility scooter?
  body: The gangway is too narrow for mobility scooters.
  asks:
    Can mom ride her electric scooter aboard?: No, the gangway is too narrow for mobility scooters.
    Why can't motorized scooters board?: The gangway is too narrow for them.
    Does Kittiwake accommodate a mobility scooter?: No, their gangway is too narrow.
ordinary:
- Are there boat tours in the harbor area?
- Sign us up for the 2 o'clock.
- There will be three of us.
- What's the phone number of the Pier 4 one?
- Can you tell me where it is?
- I feel like doing something on the water.
- Which company do you suggest?
- Is that listed as a tour?
- What zip code should I put in my GPS?
- Can you try an earlier time?
- How many options are there by the waterfront?
- Please send me the confirmation code.
- Hello, I need some ideas.
- Brilliant, that's it.
- Thanks so much, bye.
---
domain: bar
entity: Ninety9
snippets:
- title: Is there a cover charge?
  body: There is a $10 cover after 9pm on weekends.
  asks:
    Do I pay at the door?: There's a $10 cover after 9pm on weekends.
    Is it free to get in at 11 on Saturday night?: No, there's a $10 cover after 9pm on weekends.
    How much is the entry fee at Ninety9?: The cover is $10 on weekends after 9pm.
- title: Is there an age limit?
  body: Guests must be 21 or older at all times.
  asks:
    Can my 19-year-old come if she doesn't drink?: No, guests must be at least 21.
    Are minors let in during the day?: No, it's 21 and older at all times.
    How old do you have to be?: You must be 21 or older.
- title: What ID is accepted?
  body: Ninety9 accepts passports and US driver's licenses, but not photos of ID.
  asks:
    I'm from abroad. What do I show the bouncer?: You can show your passport.
    Will a picture of my license do?: No, they don't accept photos of ID.
    Does a passport count as proof of age?: Yes, passports are accepted.
- title: When is happy hour?
  body: Happy hour is 4pm to 6pm on weekdays, with half-price drafts.
  asks:
    Any after-work specials?: Yes, drafts are half price from 4pm to 6pm on weekdays.
    When are drinks cheaper?: Drafts are half price on weekdays from 4pm to 6pm.
    Is there a happy hour on Sunday?: No, it's on weekdays.
- title: Are there non-alcoholic drinks?
  body: The menu has six mocktails and an alcohol-free lager.
  asks:
    I'm the designated driver. What can I have?: They have six mocktails and an alcohol-free lager.
    Do they make virgin cocktails?: Yes, there are six mocktails.
    Is everything boozy?: No, they offer six mocktails and an alcohol-free lager.
- title: Does Ninety9 serve food?
  body: Ninety9 does not serve food.
  asks:
    Can we get dinner there?: No, they don't serve food.
    What bar snacks do they do?: Unfortunately, Ninety9 serves no food.
    Should we eat beforehand?: Yes, they don't serve any food.
- title: Is there live music?
  body: A jazz trio plays every Thursday at 8pm.
  asks:
    Do bands ever perform?: Yes, a jazz trio plays Thursdays at 8pm.
    What genre do the musicians play?: The trio plays jazz.
    Nice. What night is the jazz?: It's every Thursday at 8pm.
- title: Is there karaoke?
  body: There is no karaoke at Ninety9.
  asks:
    Can I get up and sing?: No, they don't have karaoke.
    Which night is the sing-along machine out?: Unfortunately, Ninety9 has no karaoke.
    I can't stand karaoke. Am I safe there?: Yes, there's no karaoke.
- title: Is there a trivia night?
  body: Trivia is on Tuesdays for teams of up to six.
  asks:
    Do they run a pub quiz?: Yes, there's trivia on Tuesdays.
    Could eight of us play as one quiz team?: No, teams can have up to six.
    When's the quiz?: Trivia is held on Tuesdays.
- title: Does the bar show sports?
  body: The bar has no televisions.
  asks:
    Can I catch the game there?: No, the bar doesn't have televisions.
    How many screens do they have?: They have no televisions.
    Is it a TV-free place?: Yes, there are no televisions.
- title: Are there bar games?
  body: There are two pool tables and a dartboard.
  asks:
    Can we shoot some billiards?: Yes, they have two pool tables.
    What's there to play?: They have two pool tables and a dartboard.
    I fancy a round of darts.: You're in luck, they have a dartboard.
- title: Is there a rooftop?
  body: The rooftop terrace is heated and open all year.
  asks:
    Can we drink outside?: Yes, there's a heated rooftop terrace.
    Does the roof close for winter?: No, the terrace is open all year.
    Are there heaters on the terrace?: Yes, the rooftop terrace is heated.
- title: Is there a dance floor?
  body: Ninety9 has no dance floor.
  asks:
    Is there a space to boogie?: No, they don't have a dance floor.
    We want to go dancing. Is it right for that?: No, Ninety9 doesn't have a dance floor.
    How big is the dancing area?: Unfortunately, there's no dance floor.
- title: Can I split the bill?
  body: Bills can be split across up to four cards.
  asks:
    Can we each pay our share?: Yes, you can split the bill across up to four cards.
    Would they divide a tab over seven cards?: No, they split across four cards at most.
    Does one person have to cover the whole check?: No, it can be split across up to four cards.
- title: Can I bring my own wine?
  body: You may bring wine for a $20 corkage fee.
  asks:
    Is it BYOB?: Yes, you can bring wine for a $20 corkage fee.
    What do they charge to open my bottle?: Corkage is $20.
    Can I drink my own merlot for free?: No, there's a $20 corkage fee.
- title: What if I left something behind?
  body: Lost items are kept behind the bar for 14 days.
  asks:
    Is there a lost and found?: Yes, lost items are kept behind the bar for 14 days.
    How long would they hang on to a forgotten scarf?: They keep lost items for 14 days.
    I think I left my phone there last night.: They keep lost items behind the bar for 14 days.
ordinary:
- Know any good bars around Canal Quarter?
- I want a moderately priced place for drinks.
- Is Ninety9 a bar or a club?
- Get me a table for four at 8.
- What's their number?
- Where's that at?
- Could you do 8:30 instead?
- What other nightlife is in that area?
- Put it under Okafor.
- Is it in the centre?
- Do you have the postcode handy?
- Surprise me.
- Never mind, can you look for a cafe?
- Cool, thanks.
- Good night!
---
domain: market
entity: Tanner's Yard Market
snippets:
- title: What days is the market held?
  body: The market runs Wednesdays and Saturdays from 7am to 2pm.
  asks:
    When are the stalls up?: They're up Wednesdays and Saturdays from 7am to 2pm.
    Can I shop there on Sunday?: No, it runs on Wednesdays and Saturdays.
    What time do they pack up?: The market ends at 2pm.
- title: Is there a night market?
  body: A night market is held on the last Friday of the month.
  asks:
    Do they ever trade after dark?: Yes, there's a night market on the last Friday of the month.
    When's the evening edition?: The night market is on each month's last Friday.
    Is the night market weekly?: No, it's on the last Friday of the month.
- title: Do vendors take cards?
  body: Most vendors take cards, but a few are cash only.
  asks:
    Can I use my Visa?: Yes, most vendors take cards, though a few are cash only.
    Does every stall accept plastic?: No, a few are cash only.
    How do people pay?: Most vendors accept cards, and a few only take cash.
- title: Is there an ATM?
  body: There is no ATM at Tanner's Yard Market.
  asks:
    Can I withdraw money there?: No, the market doesn't have an ATM.
    Where's their cash machine?: Unfortunately, there's no ATM there.
    Do I need to find a cashpoint somewhere else?: Yes, the market has no ATM.
- title: Can I haggle?
  body: Bargaining is common at the antique stalls.
  asks:
    Can I talk the price down?: Yes, bargaining is common at the antique stalls.
    Are prices on antiques fixed?: No, bargaining is common at those stalls.
    Where is it normal to negotiate?: It's common to bargain at the antique stalls.
- title: Is the produce local?
  body: All produce is grown within 80 miles.
  asks:
    Where do the vegetables come from?: All the produce is grown within 80 miles.
    Is any of the fruit imported?: No, it's all grown within 80 miles.
    I like to buy from nearby farms. Can I?: Yes, all produce is grown within 80 miles.
- title: Is fresh fish sold?
  body: No vendors sell fish or seafood.
  asks:
    Can I pick up oysters?: No, none of the vendors sell seafood.
    Is there a fishmonger?: No, nobody there sells fish.
    I'm hoping to get salmon for dinner.: Unfortunately, no vendors sell fish.
- title: Are there free samples?
  body: The cheese and honey stalls offer free samples.
  asks:
    Can I taste before buying?: Yes, the cheese and honey stalls give free samples.
    Do I pay to try the cheese?: No, the samples are free.
    Who hands out tasters?: The cheese and honey stalls offer free samples.
- title: Is there halal food?
  body: Two hot food stalls are certified halal.
  asks:
    We're Muslim. Is there anything we can eat?: Yes, two hot food stalls are certified halal.
    How many halal vendors are there?: Two of the hot food stalls are halal.
    Is the halal food actually certified?: Yes, two hot food stalls are certified.
- title: Are bags provided?
  body: Vendors do not provide plastic bags.
  asks:
    Will they give me a plastic carrier?: No, vendors don't provide plastic bags.
    Is it a plastic-bag-free market?: Yes, the vendors don't provide plastic bags.
    I didn't pack a tote. Can I count on plastic sacks?: No, plastic bags aren't provided.
- title: How do I become a vendor?
  body: Stalls cost $45 a day and applications are made online.
  asks:
    I make candles. How could I sell there?: You can apply online for a stall at $45 a day.
    What's the rent on a booth?: A stall is $45 a day.
    Do sellers have to apply in person?: No, applications are made online.
- title: Is busking allowed?
  body: Buskers must sign in at the market office.
  asks:
    Can I play guitar for tips?: Yes, but buskers must sign in at the market office.
    Can a street performer just set up?: No, they have to sign in at the market office.
    Where do musicians register?: Buskers sign in at the market office.
- title: Does the market open in the rain?
  body: The market is held rain or shine.
  asks:
    Is it called off when it pours?: No, it's held rain or shine.
    The forecast looks wet. Will it still be on?: Yes, the market goes ahead rain or shine.
    What happens on a showery day?: The market still runs, rain or shine.
- title: Is there bike parking?
  body: Bike racks are at the Mill Lane entrance.
  asks:
    Where do I lock my bicycle?: There are bike racks at the Mill Lane entrance.
    I'm cycling over. Is there a stand?: Yes, you'll find racks at the Mill Lane entrance.
    Which gate has the cycle racks?: They're at the Mill Lane entrance.
- title: Is there car parking?
  body: Tanner's Yard Market has no parking lot.
  asks:
    Can I leave my car on site?: No, the market doesn't have a parking lot.
    We're driving. Where's their lot?: Unfortunately, they have no parking lot.
    How much is their car park?: Tanner's Yard Market doesn't have a parking lot.
- title: Can purchases be delivered?
  body: The market does not offer delivery or shipping.
  asks:
    Could they send a chair to my house?: No, they don't offer delivery.
    Can I have things mailed overseas?: No, the market doesn't do shipping.
    Do I have to haul everything home myself?: Yes, there's no delivery or shipping.
ordinary:
- Is there a market anywhere in Eastgate?
- I'm interested in shopping.
- What area is Tanner's Yard in?
- Can you list a couple more?
- Address and phone, please.
- What would you recommend for a first-time visitor?
- What type of venue is it?
- Is there one in the same neighborhood as my hotel?
- I need a taxi there by nine.
- Sorry, what was it called?
- Do you know the zip?
- The second one, I think.
- Could you book me a restaurant afterwards?
- That helps a lot.
- Nope, we're done.
