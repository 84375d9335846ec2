# Model-written training text. The businesses and their facts are invented.
---
domain: hotel
entity: Coral Lantern Beach Resort
snippets:
- title: Is there a resort fee?
  body: Coral Lantern Beach Resort charges a resort fee of $40 per night.
  asks:
    Are there any hidden charges?: Yes, there's a resort fee of $40 per night.
    Is the nightly rate all I'll pay?: No, they also charge a $40 resort fee per night.
    How much is the mandatory amenity charge?: The resort fee is $40 per night.
- title: Is the resort all-inclusive?
  body: Coral Lantern Beach Resort is not all-inclusive.
  asks:
    Are all meals and drinks covered?: No, the resort isn't all-inclusive.
    Is it one of those everything-included places?: No, it isn't all-inclusive.
    I want a package with unlimited food and booze.: Unfortunately, the resort is not all-inclusive.
- title: Is there beach access?
  body: Coral Lantern Beach Resort has its own private beach.
  asks:
    Can we walk right onto the sand?: Yes, the resort has a private beach.
    Is the beach open to the public?: No, it's a private beach.
    I need to know if it's on the shore.: The resort has a private beach of its own.
- title: Is there a pool?
  body: The resort has three outdoor pools, one with a waterslide.
  asks:
    How many swimming pools are there?: There are three outdoor pools.
    Is there a slide for the kids?: Yes, one pool has a waterslide.
    Are the pools indoors?: No, all three are outdoor pools.
- title: What are the pool hours?
  body: The pools are open from 8am to 9pm.
  asks:
    Can I take a midnight swim?: No, the pools close at 9pm.
    How early can I do laps?: The pools open at 8am.
    Nice. When is swimming allowed?: You can use the pools from 8am to 9pm.
- title: Is a lifeguard on duty?
  body: There are no lifeguards at Coral Lantern Beach Resort.
  asks:
    Does anyone watch the swimmers?: No, they don't have lifeguards.
    Is the water unsupervised?: Yes, the resort has no lifeguards.
    I'd feel better with a lifeguard around.: Unfortunately, the resort has no lifeguards.
- title: Is there a spa?
  body: The spa offers massages, facials and body wraps.
  asks:
    Can I get a back rub?: Yes, the spa offers massages.
    What pampering treatments do they do?: They offer massages, facials and body wraps.
    My sister wants a facial while we're there.: She can get a facial at the spa.
- title: Is there a kids' club?
  body: Coral Lantern Beach Resort runs a free kids' club for ages 4 to 12.
  asks:
    Are there activities for my seven-year-old?: Yes, there's a free kids' club for ages 4 to 12.
    Does the children's program cost anything?: No, the kids' club is free.
    Can my 15-year-old join the club?: No, it's for ages 4 to 12.
- title: Is babysitting available?
  body: In-room babysitting is not available.
  asks:
    Can someone watch the baby in our room at night?: No, they don't offer in-room babysitting.
    We'd like to hire a sitter.: Unfortunately, there is no in-room babysitting.
    Will they send up a nanny?: No, in-room babysitting isn't offered.
- title: Can I rent water sports equipment?
  body: Kayaks, paddleboards and snorkel gear can be rented at the beach hut.
  asks:
    Do I have to bring my own mask and fins?: No, you can rent snorkel gear at the beach hut.
    Can we go kayaking?: Yes, the beach hut rents kayaks.
    Where do I get a paddleboard?: You can rent one at the beach hut.
- title: Is there a golf course?
  body: Coral Lantern Beach Resort does not have a golf course.
  asks:
    Can I play eighteen holes there?: No, they don't have a golf course.
    How do I get a tee time?: Unfortunately, the resort has no golf course.
    Is there golfing on the property?: No, there's no golf course.
- title: Are there tennis courts?
  body: There are two floodlit tennis courts.
  asks:
    Is it worth bringing my racket?: Yes, they have two floodlit tennis courts.
    Are the courts lit?: Yes, both tennis courts are floodlit.
    I'm hoping to play a few sets.: The resort has two floodlit tennis courts.
- title: Is valet parking available?
  body: Coral Lantern Beach Resort offers valet parking for $30 a night.
  asks:
    Can an attendant park my car?: Yes, valet parking is $30 a night.
    Is the valet complimentary?: No, it costs $30 a night.
    What's the valet charge?: They charge $30 a night for valet parking.
- title: Is self-parking available?
  body: Self-parking is not available at Coral Lantern Beach Resort.
  asks:
    Can I park the car myself?: No, they don't have self-parking.
    I don't like handing over my keys. Is there a do-it-yourself lot?: No, self-parking isn't available.
    What's the self-park rate?: Unfortunately, the resort has no self-parking.
- title: Are connecting rooms available?
  body: Connecting rooms are available on request but are not guaranteed.
  asks:
    Can we have a door between our room and the kids'?: Yes, you can request connecting rooms, though they aren't guaranteed.
    Will they promise adjoining rooms?: No, connecting rooms aren't guaranteed.
    We'd want our two rooms linked.: You can request connecting rooms, but they are not guaranteed.
- title: Do rooms have ocean views?
  body: All rooms face the ocean.
  asks:
    Will I see the sea from my window?: Yes, every room faces the ocean.
    Could I get stuck looking at a parking lot?: No, all the rooms face the ocean.
    What's the view like?: Every room looks out on the ocean.
- title: Do rooms have kitchens?
  body: Rooms do not have kitchens or cooking facilities.
  asks:
    Can we make dinner in our suite?: No, the rooms have no cooking facilities.
    Is there a kitchenette?: No, there are no kitchens in the rooms.
    I need a stove in the room.: Unfortunately, the rooms lack cooking facilities.
- title: Is there a minibar?
  body: Each room has a minibar that is restocked daily.
  asks:
    Are there drinks in the room?: Yes, there's a minibar in each room.
    How often do they refill the little bar fridge?: The minibar is restocked daily.
    Do only suites get a minibar?: No, each room has one.
- title: Is there evening entertainment?
  body: Coral Lantern Beach Resort has live music nightly and a fire show on Saturdays.
  asks:
    What's there to do after dark?: There's live music nightly and a fire show on Saturdays.
    Do bands play there?: Yes, they have live music nightly.
    Is the fire performance every night?: No, the fire show is on Saturdays.
- title: Are day passes sold?
  body: Day passes are not sold to non-guests.
  asks:
    Can friends staying elsewhere pay to use the facilities?: No, they don't sell day passes to non-guests.
    How much is it to visit just for the afternoon?: Unfortunately, non-guests can't buy day passes.
    Can locals buy entry for a day?: No, non-guests cannot buy day passes.
- title: Is there an ATM?
  body: An ATM is located in the main lobby.
  asks:
    Can I withdraw cash there?: Yes, there's an ATM in the main lobby.
    Where's the nearest cash machine?: The ATM is in the main lobby.
    Would I need to leave the resort to get money out?: No, the main lobby has an ATM.
- title: Is there a gift shop?
  body: The gift shop sells sunscreen, swimwear and souvenirs.
  asks:
    What if I forget my sunblock?: You can buy sunscreen at the gift shop.
    Can I pick up keepsakes there?: Yes, the gift shop sells souvenirs.
    Do they sell bathing suits?: Yes, there's swimwear in the gift shop.
- title: Can I fly a drone?
  body: Drones are prohibited at Coral Lantern Beach Resort.
  asks:
    Is my quadcopter okay to use?: No, the resort prohibits drones.
    I want to shoot aerial video.: Unfortunately, they prohibit drones.
    Do they ban drones?: Yes, drones are prohibited there.
- title: Are service animals allowed?
  body: Trained service animals are welcome at no charge.
  asks:
    Can my guide dog come?: Yes, they welcome trained service animals.
    Is there a fee for an assistance dog?: No, trained service animals stay at no charge.
    I travel with a medical alert dog.: The resort welcomes trained service animals at no charge.
ordinary:
- I'm planning a family vacation and want a luxury resort.
- Is Coral Lantern five stars?
- Can you check availability for March 2nd to 9th?
- There will be five of us.
- What area is the resort in?
- Could I have their contact number?
- Make that three rooms instead of two.
- What price bracket does it fall in?
- Are there any moderately priced resorts?
- Go ahead and lock that in.
- What address do I give the driver?
- Can we extend through Monday?
- Seven nights, please.
- Which one has the most stars?
- Is it listed as a resort or a hotel?
- What's the booking reference?
- I'd rather be on the east side.
- Could you read me that zip code once more?
- Wonderful, we can't wait. Thanks!
- I think we're done here.
---
domain: hotel
entity: Runway Nine Airport Suites
snippets:
- title: Is there an airport shuttle?
  body: Runway Nine Airport Suites runs a free airport shuttle.
  asks:
    Can they get me to the terminal?: Yes, they run a free airport shuttle.
    Do I pay for the ride from the airport?: No, the airport shuttle is free.
    Will I need a cab when I land?: No, the hotel has a free airport shuttle.
- title: How often does the shuttle run?
  body: The shuttle leaves every 20 minutes from 4am to midnight.
  asks:
    When's the first van in the morning?: The first shuttle leaves at 4am.
    Is the shuttle going at 2am?: No, it runs from 4am to midnight.
    How long is the wait between pickups?: The shuttle leaves every 20 minutes.
- title: Is there a shuttle downtown?
  body: Runway Nine Airport Suites does not offer transportation to downtown.
  asks:
    Will they drive me into the city center?: No, they don't offer transportation downtown.
    Do I need my own way into town?: Yes, the hotel has no transportation to downtown.
    I'd like a lift downtown from the hotel.: Unfortunately, they offer no transportation to downtown.
- title: Can I leave my car while I travel?
  body: Long-term parking is available for $9 a day for up to 21 days.
  asks:
    Do they do park and fly?: Yes, long-term parking is $9 a day for up to 21 days.
    Can my car sit there for two months?: No, long-term parking is limited to 21 days.
    What would it cost to park while I'm abroad?: Long-term parking costs $9 a day.
- title: Is the parking lot covered?
  body: The parking lot is not covered.
  asks:
    Will my car be sheltered from hail?: No, the lot isn't covered.
    Is it an open-air lot?: Yes, their parking is not covered.
    I'd prefer to park under a roof.: Unfortunately, their lot isn't covered.
- title: Are wake-up calls available?
  body: Wake-up calls can be arranged at the front desk.
  asks:
    Can someone ring me at 4 so I don't oversleep?: Yes, the front desk can arrange a wake-up call.
    How do I set up a morning call?: You can arrange a wake-up call at the front desk.
    I don't trust my alarm.: The front desk can arrange a wake-up call for you.
- title: Can you hear the planes?
  body: All rooms have soundproof, triple-glazed windows.
  asks:
    Are the rooms insulated against jet noise?: Yes, all rooms have soundproof windows.
    What do they do about aircraft racket?: All the rooms have soundproof, triple-glazed windows.
    Are the windows thin?: No, they're triple-glazed and soundproof.
- title: Do the windows open?
  body: The windows at Runway Nine Airport Suites do not open.
  asks:
    Can I let some fresh air in?: No, the windows don't open.
    Are the windows sealed?: Yes, they do not open.
    I like sleeping with a window cracked.: Unfortunately, their windows don't open.
- title: Are there blackout curtains?
  body: Every suite has blackout curtains.
  asks:
    I sleep days. Can I make the room dark?: Yes, there are blackout curtains in every suite.
    Will sunlight wake me up?: No, every suite comes with blackout curtains.
    What kind of drapes do they have?: They have blackout curtains in every suite.
- title: Is there a desk in the room?
  body: Suites include a work desk and an ergonomic chair.
  asks:
    Is there somewhere to set up my laptop?: Yes, the suites have a work desk and an ergonomic chair.
    Would I have to work from the bed?: No, there's a work desk in the suite.
    Tell me about the in-room workspace.: You get a work desk and an ergonomic chair.
- title: Is there a business center?
  body: The business center has computers, a printer and a scanner.
  asks:
    Can I print a contract?: Yes, there's a printer in the business center.
    Is there a PC guests can use?: Yes, the business center has computers.
    I'll need to scan some papers.: You can use the scanner in the business center.
- title: Is WiFi free?
  body: WiFi is not free. It costs $8 per day.
  asks:
    Is internet included?: No, WiFi costs $8 per day.
    Do I have to pay to get online?: Yes, WiFi is $8 per day.
    What's the charge for wireless?: It's $8 per day for WiFi.
- title: How fast is the internet?
  body: Internet speeds reach 300 Mbps.
  asks:
    What bandwidth can I expect?: You can get speeds of up to 300 Mbps.
    Is the connection slow?: No, speeds reach 300 Mbps.
    I upload big files, so I need to know the wifi speed.: Their internet reaches 300 Mbps.
- title: Can I book a room by the hour?
  body: Runway Nine Airport Suites does not offer hourly or day-use rates.
  asks:
    Do they rent rooms just for a layover nap?: No, they don't have hourly or day-use rates.
    Must I pay for a full night if I only need three hours?: Yes, there are no hourly rates.
    What's their daytime-only price?: They don't offer day-use rates.
- title: Is there a coffee maker?
  body: Each suite has a coffee maker with free pods.
  asks:
    Can I brew a cup in my room?: Yes, there's a coffee maker in each suite.
    Do the capsules cost extra?: No, the pods are free.
    I need caffeine the minute I wake up.: Each suite comes with a coffee maker and free pods.
- title: Is there an iron?
  body: An iron and ironing board are in every closet.
  asks:
    Can I press my shirt?: Yes, every closet has an iron and ironing board.
    Should I pack a travel iron?: No, there's an iron in every closet.
    My clothes will be wrinkled from the flight.: You'll find an iron and ironing board in the closet.
- title: Is housekeeping daily?
  body: No, rooms are cleaned every third day.
  asks:
    Does a maid come each morning?: No, they clean rooms every third day.
    How often do they tidy up?: They clean the rooms every third day.
    Will my room get serviced during a week's stay?: Yes, it will be cleaned every third day.
- title: Is there a loyalty program?
  body: Runway Nine Airport Suites has no loyalty program.
  asks:
    Can I earn points?: No, they don't have a loyalty program.
    Do frequent guests get rewards?: No, there's no loyalty program.
    I'd like to join their members' scheme.: Unfortunately, the hotel doesn't have a loyalty program.
- title: Is mobile check-in available?
  body: Guests can check in on the app and use their phone as a key.
  asks:
    Can I skip the line at reception?: Yes, you can check in on the app.
    Do I need a plastic keycard?: No, you can use your phone as a key.
    Is contactless arrival an option?: Yes, you can check in on the app and use your phone as a key.
- title: Can I have a package delivered?
  body: Runway Nine Airport Suites does not accept packages for guests.
  asks:
    Can I ship a box ahead?: No, they don't accept packages for guests.
    Will they sign for my parcel?: No, the hotel doesn't accept guests' packages.
    My office wants to mail me samples there.: Unfortunately, they won't accept packages for guests.
- title: Is there a sauna?
  body: There is no sauna or steam room at Runway Nine Airport Suites.
  asks:
    Can I sweat it out in a sauna after my flight?: No, they don't have a sauna.
    Do they have a steam bath?: No, there's no steam room or sauna.
    Tell me about their sauna.: Unfortunately, the hotel has no sauna.
- title: Is there security on site?
  body: Security guards patrol 24 hours a day, and entrances have cameras.
  asks:
    I'm traveling alone. Is the place guarded?: Yes, security guards patrol 24 hours a day.
    Do they have CCTV?: Yes, there are cameras at the entrances.
    What safety measures are there?: They have 24-hour security guards and cameras at the entrances.
- title: When is my card charged?
  body: Your card is charged at check-out, not when you book.
  asks:
    Do I have to prepay?: No, they charge your card at check-out.
    When does the money come out?: They charge your card at check-out.
    Can I pay at the end of my stay?: Yes, your card isn't charged until check-out.
- title: Do suites have sofa beds?
  body: The suites do not have sofa beds.
  asks:
    Does the couch pull out?: No, there are no sofa beds in the suites.
    Is there a sleeper sofa for my teen?: No, their suites have no sofa beds.
    We were counting on a fold-out couch.: Unfortunately, the suites have no sofa beds.
ordinary:
- Find me a mid-range hotel in the airport district.
- Is there a room free tomorrow night?
- Single occupancy, one night.
- What's the star level at Runway Nine?
- I need the full address for my expense report.
- My flight changed, can you rebook for the 18th?
- Is that the only three star nearby?
- Phone number?
- Would that be considered cheap?
- What kind of property is it?
- Book whichever is available.
- Can you confirm the dates for me?
- Check in Sunday, check out Tuesday.
- What zip code is it in?
- Does the other hotel have space then?
- Drop the second night, please.
- I have no preference on stars.
- Is it north or south of town?
- Got it, appreciate it.
- No, that covers it.
---
domain: hotel
entity: Timberwolf Ridge Lodge
snippets:
- title: Is the lodge ski-in, ski-out?
  body: Timberwolf Ridge Lodge has ski-in, ski-out access.
  asks:
    Can I get on the slopes from the door?: Yes, it has ski-in, ski-out access.
    Do we need to drive to the runs?: No, the lodge is ski-in, ski-out.
    I want to be right on the piste.: The lodge offers ski-in, ski-out access.
- title: Is there ski storage?
  body: Heated ski and boot storage is free for guests.
  asks:
    Where do I keep my gear overnight?: There's free heated ski and boot storage.
    Do they charge to stash skis?: No, ski storage is free for guests.
    Is there a warm place for boots?: Yes, the boot storage is heated.
- title: Can I rent skis?
  body: Timberwolf Ridge Lodge does not rent skis or snowboards.
  asks:
    Can I hire a board there?: No, they don't rent snowboards.
    Do I need to get my skis somewhere else?: Yes, the lodge doesn't rent skis.
    What do equipment rentals cost?: Unfortunately, they don't rent skis or snowboards.
- title: Are lift tickets included?
  body: Lift tickets are not included with your stay.
  asks:
    Does the room come with a ski pass?: No, your stay doesn't include lift tickets.
    Do I buy mountain passes separately?: Yes, lift tickets aren't included.
    Is the chairlift free for guests?: No, lift tickets aren't included with a stay.
- title: Is there a hot tub?
  body: Timberwolf Ridge Lodge has an outdoor hot tub open until 10pm.
  asks:
    Can we soak in a jacuzzi?: Yes, there's an outdoor hot tub open until 10pm.
    Is the whirlpool inside?: No, the hot tub is outdoors.
    When does the jacuzzi shut?: The hot tub closes at 10pm.
- title: Is the lodge open all year?
  body: The lodge is closed in April and November.
  asks:
    Do they operate year-round?: No, they close in April and November.
    Do they shut for the off season?: Yes, it's closed in April and November.
    Which months are they not running?: They close in April and November.
- title: Do I need snow chains?
  body: Snow chains or four-wheel drive are required on the access road in winter.
  asks:
    Can a regular sedan get up there in January without chains?: No, you need snow chains or four-wheel drive in winter.
    What should I know about the drive up?: The access road requires snow chains or four-wheel drive in winter.
    Is my 4x4 enough for the road?: Yes, four-wheel drive meets the winter requirement.
- title: Are the rooms heated?
  body: All rooms have underfloor heating with individual thermostats.
  asks:
    Can I set my own temperature?: Yes, all rooms have individual thermostats.
    How do they keep the rooms warm?: The rooms have underfloor heating.
    Will the floors be freezing?: No, there's underfloor heating in all rooms.
- title: Is there air conditioning?
  body: Timberwolf Ridge Lodge does not have air conditioning.
  asks:
    Is there AC in summer?: No, the lodge has no air conditioning.
    Are the rooms cooled?: No, they don't have air conditioning.
    I can't sleep without aircon.: Unfortunately, there's no air conditioning.
- title: Is there a restaurant?
  body: The lodge's restaurant serves fondue and steaks from 5pm to 9pm.
  asks:
    Can we have dinner without going out?: Yes, their restaurant serves from 5pm to 9pm.
    What food do they do in the evening?: The restaurant serves fondue and steaks.
    Could I get lunch in their dining room?: No, the restaurant serves from 5pm to 9pm.
- title: Are packed lunches available?
  body: Packed lunches can be ordered the night before for $14.
  asks:
    Can they make me food to take up the mountain?: Yes, you can order a packed lunch the night before for $14.
    How much is a boxed meal?: A packed lunch is $14.
    When do I request a sack lunch?: You order packed lunches the night before.
- title: Do children stay free?
  body: Children under 10 stay free in their parents' room.
  asks:
    Will I be charged for my six-year-old?: No, children under 10 stay free in their parents' room.
    Up to what age is there no cost for kids?: It's free for children under 10 in their parents' room.
    Is our toddler free if she's in with us?: Yes, under 10s stay free in their parents' room.
- title: Is there a playground?
  body: There is no playground at Timberwolf Ridge Lodge.
  asks:
    Are there swings for the little ones?: No, they don't have a playground.
    Do they have an outdoor play area?: No, the lodge has no playground.
    My kids will want a jungle gym.: Unfortunately, they don't have a playground.
- title: Is there a fire pit?
  body: A fire pit is lit on the deck every evening.
  asks:
    Can we sit around a campfire?: Yes, they light a fire pit on the deck every evening.
    Is the bonfire only on weekends?: No, the fire pit is lit every evening.
    Where could we toast marshmallows?: There's a fire pit on the deck every evening.
- title: Is there a doctor on site?
  body: Timberwolf Ridge Lodge has no doctor on site, but staff are trained in first aid.
  asks:
    Is there a physician if I get hurt?: No, but the staff are trained in first aid.
    What medical help do they have?: Staff are trained in first aid, though there's no doctor on site.
    Can employees handle a minor cut?: Yes, they are trained in first aid.
- title: Is the tap water drinkable?
  body: The tap water comes from a spring and is safe to drink.
  asks:
    Do I need to buy bottled water?: No, the tap water is safe to drink.
    Can I fill my flask from the sink?: Yes, their tap water is safe to drink.
    Where's their water from?: The tap water comes from a spring.
- title: What size are the beds?
  body: Rooms have either one king bed or two queen beds.
  asks:
    Do they have king-size mattresses?: Yes, some rooms have one king bed.
    Would my buddy and I have to share a bed?: No, there are rooms with two queen beds.
    What are the sleeping arrangements?: You get either one king or two queen beds.
- title: Are there group rates?
  body: Groups booking eight or more rooms get 15% off.
  asks:
    Is there a deal for our big ski club?: Yes, groups get 15% off with eight or more rooms.
    Do three rooms qualify for bulk pricing?: No, you need eight or more rooms.
    How big is the group discount?: It's 15% off for eight or more rooms.
- title: Do you refund for bad weather?
  body: Timberwolf Ridge Lodge does not give refunds for bad weather.
  asks:
    Do I get my money back if there's a blizzard?: No, they don't refund for bad weather.
    Am I out of pocket if a storm ruins the trip?: Yes, there are no refunds for bad weather.
    I need to know about weather reimbursement.: Unfortunately, bad weather isn't refunded.
- title: Is the lodge eco-friendly?
  body: The lodge runs on solar power and uses no single-use plastics.
  asks:
    Are they a green property?: Yes, they run on solar power and avoid single-use plastics.
    What do they do for sustainability?: They use solar power and no single-use plastics.
    Do they hand out throwaway plastic?: No, they don't use single-use plastics.
- title: Is there a grocery store nearby?
  body: There are no grocery stores within walking distance.
  asks:
    Can I walk to a supermarket?: No, no grocery stores are within walking distance.
    Would I need a car to buy food supplies?: Yes, there's no grocery store within walking distance.
    I'd like to stroll out for milk and bread.: Unfortunately, no grocery store is within walking distance.
- title: Can I pay with Apple Pay?
  body: Timberwolf Ridge Lodge does not accept Apple Pay or Google Pay.
  asks:
    Can I tap my phone to pay?: No, they don't take Apple Pay or Google Pay.
    Do they take mobile wallets?: No, Apple Pay and Google Pay aren't accepted.
    I mostly use Google Pay.: Unfortunately, the lodge doesn't accept Google Pay.
- title: Are guided tours offered?
  body: Guided snowshoe tours leave at 10am on Tuesdays and Saturdays.
  asks:
    Do they run any excursions?: Yes, there are guided snowshoe tours on Tuesdays and Saturdays.
    When can we go snowshoeing?: Tours leave at 10am on Tuesdays and Saturdays.
    Is there a guided outing every day?: No, tours run on Tuesdays and Saturdays.
- title: What if I leave something behind?
  body: Lost items are kept for 60 days and can be mailed at the guest's expense.
  asks:
    How long do they hold forgotten things?: They keep lost items for 60 days.
    Would they ship back my jacket if I left it?: Yes, they can mail lost items at your expense.
    Is returning lost property free?: No, it's mailed at the guest's expense.
ordinary:
- Do you have any lodges in the upper village?
- We're six people, from February 11th.
- How many stars has Timberwolf Ridge got?
- Are there rooms left over New Year's?
- Tell me the address and price range.
- Could you shorten it to three nights?
- I want at least four stars.
- How do I reach them by phone?
- Is it one of the pricier ones?
- If that's full, try the week after.
- Is the lodge in the same area as the restaurant?
- Yes, book it for the same group.
- What are my other choices?
- I also need a place to stay.
- Can you find the postal code as well?
- Is it classed as a hotel?
- Hold off on booking for now.
- Can I change the number of guests to four?
- Great, thanks for sorting that.
- See you, bye.
---
domain: hotel
entity: The Foundry Loft Hotel
snippets:
- title: What is the decor like?
  body: The Foundry Loft Hotel has an industrial style with exposed brick and local art.
  asks:
    How does the place look inside?: It has an industrial style with exposed brick and local art.
    Is it frilly and traditional?: No, the style is industrial, with exposed brick.
    Do they display any artwork?: Yes, they feature local art.
- title: Is the hotel good for families?
  body: The Foundry Loft Hotel is not recommended for families with young children.
  asks:
    Would my preschoolers do well there?: No, it isn't recommended for young children.
    Is it kid-friendly?: No, it's not recommended for families with young children.
    Should we look elsewhere if we have little ones?: Yes, it isn't recommended for families with young children.
- title: Is it noisy at night?
  body: The downstairs club plays loud music until 2am on weekends.
  asks:
    Will it be peaceful on Saturday night?: No, the club plays loud music until 2am on weekends.
    When does the thumping stop?: The club's music goes until 2am on weekends.
    Should I bring earplugs?: Yes, on weekends the downstairs club is loud until 2am.
- title: Do rooms have kitchenettes?
  body: Every loft has a kitchenette with a cooktop, microwave and dishwasher.
  asks:
    Can I cook for myself?: Yes, every loft has a kitchenette with a cooktop.
    Will I be washing plates by hand?: No, the kitchenette has a dishwasher.
    Which appliances do I get?: You get a cooktop, a microwave and a dishwasher.
- title: Is breakfast served?
  body: The Foundry Loft Hotel does not serve breakfast.
  asks:
    Can I eat there in the morning?: No, they don't serve breakfast.
    Do I have to go out for breakfast?: Yes, the hotel doesn't serve it.
    What's on the morning buffet?: Unfortunately, no breakfast is served.
- title: Is there a rooftop terrace?
  body: Guests have access to a rooftop terrace with sun loungers.
  asks:
    Anywhere to sunbathe?: Yes, the rooftop terrace has sun loungers.
    Is the roof off limits?: No, guests can access the rooftop terrace.
    I'd like an outdoor spot to relax.: There's a rooftop terrace with sun loungers.
- title: Are dogs allowed?
  body: Dogs under 25 pounds are allowed. Cats are not.
  asks:
    Can my chihuahua stay?: Yes, they allow dogs under 25 pounds.
    What about my 80-pound shepherd?: Unfortunately, dogs must be under 25 pounds.
    Is my tabby welcome?: No, cats aren't allowed.
- title: Can I leave my dog alone in the room?
  body: Dogs may not be left unattended in rooms.
  asks:
    Can the pup stay behind while we go to dinner?: No, dogs can't be left unattended in rooms.
    Must I take my dog whenever I go out?: Yes, they may not be left unattended in rooms.
    I'd be leaving my terrier by herself all day.: Unfortunately, you can't leave dogs unattended in rooms.
- title: Where can I park?
  body: Guests can use a public garage two blocks away for $22 a day.
  asks:
    Is parking on the premises?: No, guests use a public garage two blocks away.
    What will I spend on parking?: The public garage costs $22 a day.
    How far off would my car be?: The garage is two blocks away.
- title: Is there bicycle storage?
  body: The Foundry Loft Hotel has a locked bicycle room.
  asks:
    Is there a safe place for my road bike?: Yes, they have a locked bicycle room.
    Do I have to chain my bike outside?: No, there's a locked bicycle room.
    I'm arriving by bike and need to put it somewhere.: You can use their locked bicycle room.
- title: Can I stream on the TV?
  body: The smart TVs support Netflix and YouTube with your own login.
  asks:
    Can I binge my shows?: Yes, the smart TVs support Netflix with your own login.
    Do they supply a Netflix account?: No, you use your own login.
    Which apps are on the television?: The smart TVs have Netflix and YouTube.
- title: Are there phones in the rooms?
  body: Rooms do not have telephones.
  asks:
    Is there a landline by the bed?: No, the rooms have no telephones.
    Will I need my cell to make calls?: Yes, there are no telephones in the rooms.
    Are local calls from the room free?: The rooms don't have telephones.
- title: Is there a porter?
  body: The Foundry Loft Hotel has no porter service.
  asks:
    Will someone carry my bags up?: No, they don't have porters.
    Do I haul my own suitcases?: Yes, there's no porter service.
    I could use a bellhop.: Unfortunately, the hotel doesn't offer porter service.
- title: Is there an elevator?
  body: An elevator serves all five floors.
  asks:
    Do I have to climb stairs?: No, there's an elevator to all five floors.
    Does the lift go to the top?: Yes, the elevator serves all five floors.
    I can't manage steps well.: There is an elevator to all five floors.
- title: Can I arrive after midnight?
  body: Late arrivals can use the self check-in kiosk at any hour.
  asks:
    I get in at 1am, can I still get my key?: Yes, the self check-in kiosk works at any hour.
    Is there a cutoff for showing up?: No, you can use the self check-in kiosk at any hour.
    What if I'm delayed until really late?: You can use the self check-in kiosk at any hour.
- title: Is there a designated smoking area?
  body: Smoking is allowed only in the courtyard.
  asks:
    Where can I have a cigarette?: You can smoke only in the courtyard.
    Can I light up in my loft?: No, they only allow smoking in the courtyard.
    Is there any spot for smokers?: Yes, the courtyard allows smoking.
- title: Is there a fine for smoking indoors?
  body: A $250 cleaning fee is charged for smoking indoors.
  asks:
    What's the penalty if someone smokes in the room?: They charge a $250 cleaning fee.
    Would they bill me for cigarette smell?: Yes, smoking indoors brings a $250 cleaning fee.
    How steep is the smoking charge?: The cleaning fee for smoking indoors is $250.
- title: Are yoga classes offered?
  body: Free yoga classes are held on Saturday mornings.
  asks:
    Any group stretching sessions?: Yes, there's free yoga on Saturday mornings.
    Do I pay for yoga?: No, the classes are free.
    Which day should I bring my mat?: Yoga classes are on Saturday mornings.
- title: Is there a laundry service?
  body: The Foundry Loft Hotel does not have laundry service or machines.
  asks:
    Can they wash my clothes?: No, they have no laundry service.
    Will I need to find a laundromat?: Yes, the hotel has no laundry service or machines.
    Is there a washer I could use?: No, they don't have laundry machines.
- title: Are taxes included in the rate?
  body: Rates do not include the 14% city tax.
  asks:
    Is tax added on top?: Yes, a 14% city tax is added to the rate.
    What percent is the occupancy tax?: The city tax is 14%.
    Is the quoted price after tax?: No, it doesn't include the 14% city tax.
- title: How large are the rooms?
  body: Lofts range from 450 to 700 square feet.
  asks:
    What's the square footage?: The lofts are 450 to 700 square feet.
    How spacious is the biggest one?: The largest lofts are 700 square feet.
    I'd like to know how tiny the smallest is.: The smallest lofts are 450 square feet.
- title: Can I do a photo shoot?
  body: Professional photo shoots are not permitted.
  asks:
    Can I bring a photographer for engagement pictures?: No, they don't permit professional photo shoots.
    We want to shoot a fashion catalog there.: Unfortunately, professional shoots aren't permitted.
    Is commercial photography banned?: Yes, they do not permit professional photo shoots.
- title: Is there a coworking space?
  body: The lobby has a free coworking space with phone booths.
  asks:
    Is there a shared area for remote work?: Yes, there's a free coworking space in the lobby.
    Does a hot desk cost anything?: No, the coworking space is free.
    Where could I take a private work call?: The lobby's coworking space has phone booths.
- title: Are newspapers provided?
  body: The Foundry Loft Hotel does not provide newspapers.
  asks:
    Will I get the morning paper?: No, they don't provide newspapers.
    Can I have the Times left at my door?: No, newspapers aren't provided.
    I like a daily paper with my coffee.: Unfortunately, the hotel provides no newspapers.
ordinary:
- Are there boutique hotels in the warehouse district?
- What can you tell me about The Foundry Loft's price range?
- Is it available the first weekend of May?
- I'd like it for two guests, Friday to Sunday.
- Which neighborhood would I be in?
- Does it have three stars or more?
- What's the best number to call?
- Can you switch my reservation to the other hotel?
- Moderate would be better.
- Where is it located?
- Let's go with the second one.
- Could you book it under the same dates?
- Is there anything similar in the center?
- What category of accommodation is that?
- Hello, I need somewhere to stay next week.
- Do you know the zip?
- Was the booking successful?
- No, I said two nights.
- Sweet, thank you.
- That's it from me, take care.
