# Model-written training text. The businesses and their facts are invented.
---
domain: hotel
entity: Meridian Spire Hotel
snippets:
- title: Are pets allowed?
  body: Pets are not allowed at Meridian Spire Hotel.
  asks:
    I'm bringing my beagle, is that a problem?: Yes, unfortunately they don't allow pets.
    Can my cat stay with me?: No, Meridian Spire Hotel doesn't allow pets.
    I need to know if animals are welcome.: Unfortunately, they do not allow pets.
- title: Does Meridian Spire Hotel have parking?
  body: Meridian Spire Hotel has an underground parking garage.
  asks:
    Is there somewhere to leave my car?: Yes, they have an underground parking garage.
    We're driving in. Where do guests park?: Guests can use the underground parking garage.
    Will my vehicle have to sit outside?: No, there is an underground garage.
- title: How much does parking cost?
  body: Parking costs $48 a night.
  asks:
    Is the garage free?: No, parking is $48 a night.
    Sounds good. What would they charge for my car?: They charge $48 a night for parking.
    Do I have to pay to park?: Yes, it costs $48 a night to park.
- title: Can I reserve a parking space?
  body: Parking spaces cannot be reserved in advance.
  asks:
    Will they hold a spot for my car?: No, they don't reserve parking spaces in advance.
    How do I prebook the garage?: Unfortunately, you can't reserve parking in advance.
    I'd like a guaranteed place to park, is that possible?: No, you cannot reserve a space in advance.
- title: What time is check-in?
  body: Check-in at Meridian Spire Hotel starts at 4pm.
  asks:
    How soon can we get our keys?: You can check in from 4pm.
    Could I check in at noon?: No, check-in doesn't start until 4pm.
    Before you book, when should I arrive?: Their check-in begins at 4pm.
- title: What time is check-out?
  body: Check-out is at 11am.
  asks:
    When do we have to vacate the room?: You need to check out by 11am.
    Do I have to be out by 9 on my last day?: No, check-out isn't until 11am.
    Tell me their departure deadline.: Guests check out by 11am.
- title: Is WiFi free?
  body: Meridian Spire Hotel offers free WiFi in all rooms.
  asks:
    Do I have to pay for wifi?: No, WiFi is free in all rooms.
    Can I get online from my room?: Yes, all rooms have free WiFi.
    What's the internet going to cost me?: The WiFi in the rooms is free.
- title: Is there a fitness center?
  body: Meridian Spire Hotel has a 24-hour fitness center on the 9th floor.
  asks:
    Can I work out there?: Yes, there's a 24-hour fitness center on the 9th floor.
    Is the gym open at 5am?: Yes, the fitness center is open 24 hours.
    Where would I go to exercise?: The fitness center is on the 9th floor.
- title: Does the hotel have a pool?
  body: There is no swimming pool at Meridian Spire Hotel.
  asks:
    Should I pack my swimsuit for a dip?: No, they don't have a swimming pool.
    Can we go swimming there?: No, Meridian Spire Hotel has no pool.
    My son is asking about a pool.: Unfortunately, the hotel doesn't have a swimming pool.
- title: Are there meeting rooms?
  body: Meridian Spire Hotel has six meeting rooms, available for an additional charge.
  asks:
    Could I host a small conference there?: Yes, they have six meeting rooms for an additional charge.
    Is using a boardroom complimentary?: No, meeting rooms carry an additional charge.
    I need a space to present to clients.: They offer six meeting rooms at an additional charge.
- title: Is there an airport shuttle?
  body: Meridian Spire Hotel does not provide an airport shuttle.
  asks:
    Will they pick me up when my flight lands?: No, they don't provide an airport shuttle.
    Do I need my own ride to the airport?: Yes, the hotel has no airport shuttle.
    How often does their airport van run?: Unfortunately, there is no airport shuttle.
- title: Is room service offered?
  body: Room service is available from 6am to midnight.
  asks:
    Can I have dinner sent up?: Yes, they offer room service from 6am to midnight.
    Could I order food to my room at 2am?: No, room service ends at midnight.
    When does in-room dining start?: Room service starts at 6am.
- title: Is breakfast included?
  body: Breakfast is not included in the room rate.
  asks:
    Do we get a free morning meal?: No, the room rate doesn't include breakfast.
    Is breakfast extra?: Yes, it isn't included in the room rate.
    Great. Does that come with breakfast?: No, breakfast isn't part of the room rate.
- title: Do the rooms have a view?
  body: Rooms above the 20th floor have skyline views.
  asks:
    Can I see the city from my window?: Yes, if your room is above the 20th floor you'll have a skyline view.
    How high do I need to be for good scenery?: Skyline views come with rooms above the 20th floor.
    What do the top rooms look out on?: Rooms above the 20th floor look out on the skyline.
- title: Do rooms have balconies?
  body: Rooms at Meridian Spire Hotel do not have balconies.
  asks:
    Can I step outside from my room?: No, the rooms have no balconies.
    I was hoping for a private terrace.: Unfortunately, their rooms don't have balconies.
    Would mine come with a balcony?: No, there are no balconies in the rooms.
- title: Is there an in-room safe?
  body: Every room has a laptop-sized safe.
  asks:
    Where can I lock up my passport?: You can use the safe that's in every room.
    Will my computer fit in the safe?: Yes, the safes are laptop-sized.
    Is there a secure place for valuables?: Yes, there's a laptop-sized safe in every room.
- title: Is dry cleaning available?
  body: Meridian Spire Hotel offers same-day dry cleaning for a fee.
  asks:
    Can they clean my suit?: Yes, they offer same-day dry cleaning for a fee.
    How fast is the dry cleaner's turnaround?: Their dry cleaning is same-day.
    Is getting a blazer cleaned free?: No, there is a fee for dry cleaning.
- title: Is smoking permitted?
  body: Smoking is not permitted anywhere at Meridian Spire Hotel.
  asks:
    Can I have a cigarette in my room?: No, they don't permit smoking anywhere.
    Is the whole place smoke-free?: Yes, smoking isn't permitted anywhere in the hotel.
    My husband needs somewhere to light up.: Unfortunately, the hotel doesn't permit smoking anywhere.
- title: What payment methods are accepted?
  body: Meridian Spire Hotel accepts Visa, Mastercard and American Express. Cash is not accepted.
  asks:
    Will they take my Amex?: Yes, they accept American Express.
    Can I settle up in cash?: No, they don't accept cash.
    How can I pay?: You can pay by Visa, Mastercard or American Express.
- title: Is there a bar?
  body: Meridian Spire Hotel has a rooftop cocktail bar.
  asks:
    Can I get a nightcap without leaving the building?: Yes, they have a rooftop cocktail bar.
    Where do guests go for drinks?: There's a cocktail bar on the rooftop.
    Any place on site for a martini?: Yes, there is a cocktail bar on the rooftop.
- title: Do rooms have microwaves?
  body: There are no microwaves in the rooms.
  asks:
    Can I heat up leftovers in my room?: No, the rooms don't have microwaves.
    Does it come with a microwave oven?: No, their rooms have no microwaves.
    I need a way to warm frozen meals.: Unfortunately, the rooms don't have microwaves.
- title: Is there a concierge?
  body: A concierge is on duty daily from 7am to 10pm.
  asks:
    Is there someone who helps guests arrange outings?: Yes, they have a concierge daily from 7am to 10pm.
    How late is the concierge around?: The concierge is on duty until 10pm.
    Do they staff the concierge desk on Sundays?: Yes, a concierge is on duty daily.
- title: Is the hotel wheelchair accessible?
  body: Meridian Spire Hotel is wheelchair accessible and has rooms with roll-in showers.
  asks:
    My mom can't walk and uses a chair. Can she get around?: Yes, the hotel is wheelchair accessible.
    Do they have facilities for disabled guests?: Yes, it's wheelchair accessible, with roll-in showers in some rooms.
    Would a wheelchair be an issue?: No, Meridian Spire Hotel is wheelchair accessible.
- title: Can I exchange currency?
  body: Currency exchange is not offered at Meridian Spire Hotel.
  asks:
    Can they turn my euros into dollars?: No, they don't offer currency exchange.
    I'll need to change some foreign money there.: Unfortunately, the hotel doesn't exchange currency.
    What rate do they give for yen?: They do not offer currency exchange.
ordinary:
- I need an upscale hotel downtown.
- How many stars does the Meridian Spire have?
- Could you give me their street address?
- Book two rooms for three nights from Monday.
- Is that in the expensive range?
- Do they have anything open on the 14th?
- What's my confirmation code?
- Are there any five star options in the financial district?
- Actually, can we make it four nights?
- It'll be me and a colleague.
- What number can I reach them on?
- Which part of town is that?
- Not yet, I'm just gathering information.
- What's the zip there?
- Can you suggest a different one?
- Price doesn't matter, the company is paying.
- Did the reservation go through?
- We'd be arriving Thursday and leaving Sunday.
- Perfect, thank you so much.
- That's all for today, bye.
---
domain: hotel
entity: Dusty Mesa Motor Lodge
snippets:
- title: Is parking free?
  body: Parking is free for guests at Dusty Mesa Motor Lodge.
  asks:
    Will I be charged for my car?: No, guests park for free.
    How much is it to park overnight?: Guests can park for free.
    Okay. Is the lot complimentary?: Yes, guests get free parking.
- title: Can I park an RV or truck?
  body: The back lot has space for RVs, trucks and trailers.
  asks:
    Is there room for my motorhome?: Yes, RVs can use the back lot.
    I'm towing a boat, where does that go?: There's space for trailers in the back lot.
    Would a big rig be a problem?: No, they have space for trucks in the back lot.
- title: Is there EV charging?
  body: Dusty Mesa Motor Lodge has no electric vehicle charging stations.
  asks:
    Can I plug in my Tesla?: No, they don't have electric vehicle charging stations.
    Will I have to charge my car elsewhere?: Yes, the lodge has no charging stations.
    I drive an electric and need to top up overnight.: Unfortunately, there are no electric vehicle charging stations.
- title: Can I bring my pet?
  body: Dogs and cats are welcome at Dusty Mesa Motor Lodge.
  asks:
    Is it okay if my lab comes along?: Yes, they welcome dogs.
    Do I have to leave my kitten at home?: No, cats are welcome there.
    Which animals do they take?: They welcome dogs and cats.
- title: Is there a pet fee?
  body: There is a fee of $15 per pet per night.
  asks:
    Does my dog stay free?: No, it's $15 per pet per night.
    How much extra for the cat?: The fee is $15 per night for each pet.
    Do they charge for animals?: Yes, they charge $15 per pet per night.
- title: Is there an elevator?
  body: Dusty Mesa Motor Lodge does not have an elevator.
  asks:
    Will I have to take the stairs to an upper floor?: Yes, there is no elevator.
    Have they got a lift?: No, the lodge has no elevator.
    My knees are bad, so I need to know about an elevator.: Unfortunately, they don't have an elevator.
- title: Do rooms have refrigerators?
  body: All rooms have a mini-fridge.
  asks:
    Can I keep my insulin cold?: Yes, there's a mini-fridge in all rooms.
    Where could we chill our drinks?: You can use the mini-fridge in your room.
    Do only some rooms get a fridge?: No, all rooms come with a mini-fridge.
- title: Is there air conditioning?
  body: Each room has its own air conditioning unit.
  asks:
    It's July. Can I keep the room cool?: Yes, each room has an air conditioning unit.
    Do they have AC?: Yes, there's air conditioning in each room.
    Is the cooling shared between rooms?: No, each room gets its own air conditioning unit.
- title: Is there a restaurant on site?
  body: There is no restaurant at Dusty Mesa Motor Lodge.
  asks:
    Can we sit down for dinner at the motel?: No, it doesn't have a restaurant.
    What's their diner like?: Unfortunately, they have no restaurant.
    Do they have their own place to eat?: No, the lodge has no restaurant.
- title: Are there vending machines?
  body: Snack and soda vending machines are next to the office.
  asks:
    Can I buy a bag of chips there?: Yes, there are snack vending machines next to the office.
    Where do I get a Coke?: There's a soda vending machine next to the office.
    I might want a quick snack.: They have snack and soda vending machines next to the office.
- title: Is there a guest laundry?
  body: Dusty Mesa Motor Lodge has coin-operated washers and dryers.
  asks:
    Can I wash my clothes?: Yes, they have coin-operated washers and dryers.
    Are the washing machines free?: No, the washers are coin-operated.
    We'll have a week of dirty socks to deal with.: You can use their coin-operated washers and dryers.
- title: Is the front desk open 24 hours?
  body: No, the front desk is open from 7am to 11pm.
  asks:
    Is reception staffed all night?: No, the front desk closes at 11pm.
    When does the office open?: The front desk opens at 7am.
    Will anyone be at the desk at 9pm?: Yes, it's open until 11pm.
- title: What is the minimum age to rent a room?
  body: Guests must be 21 or older to rent a room.
  asks:
    I'm 19, can I stay on my own booking?: No, you must be 21 or older to rent a room.
    How old do you have to be?: You need to be at least 21 to rent a room.
    Is there an age requirement?: Yes, you must be 21 or older to rent a room.
- title: Are rollaway beds available?
  body: Rollaway beds are not available at Dusty Mesa Motor Lodge.
  asks:
    Can they wheel in an extra bed?: No, they don't have rollaway beds.
    We need a folding cot for my brother.: Unfortunately, no rollaway beds are available.
    What do they charge for a rollaway?: They don't offer rollaway beds.
- title: Do rooms have TVs?
  body: Rooms have a flat-screen TV with cable channels.
  asks:
    Can I watch television in bed?: Yes, the rooms have a flat-screen TV with cable.
    Do they get cable?: Yes, the TVs have cable channels.
    What kind of television is there?: It's a flat-screen TV with cable channels.
- title: Are hair dryers provided?
  body: Hair dryers are not provided.
  asks:
    Should I pack my own blow dryer?: Yes, they don't provide hair dryers.
    Is there something to dry my hair with?: No, they don't provide hair dryers.
    My wife wants to know about a blow dryer.: Unfortunately, the lodge doesn't provide hair dryers.
- title: Do you offer discounts?
  body: Dusty Mesa Motor Lodge gives 10% off to seniors, veterans and AAA members.
  asks:
    Is there a deal for retirees?: Yes, seniors get 10% off.
    I served in the Navy. Do I get a break?: Yes, veterans get 10% off.
    What does my AAA card save me?: AAA members get 10% off.
- title: Are the rooms soundproof?
  body: The rooms are not soundproof, and highway noise can be heard.
  asks:
    Will I hear traffic?: Yes, you can hear highway noise in the rooms.
    I'm a light sleeper. Is it quiet?: No, the rooms aren't soundproof and you can hear the highway.
    Do the walls block out sound?: No, the rooms aren't soundproof.
- title: Is there a damage deposit?
  body: A refundable $50 deposit is collected on arrival.
  asks:
    Do they put a hold down for incidentals?: Yes, they collect a refundable $50 deposit on arrival.
    Do I get the deposit back?: Yes, the $50 deposit is refundable.
    How big is the security deposit?: It's $50, collected on arrival.
- title: Do you take personal checks?
  body: Dusty Mesa Motor Lodge does not accept personal checks.
  asks:
    Can I write them a check?: No, they don't accept personal checks.
    I was planning on using my checkbook.: Unfortunately, personal checks aren't accepted.
    Is paying by cheque okay?: No, the lodge doesn't take personal checks.
- title: Is there an ice machine?
  body: A free ice machine is located by room 12.
  asks:
    Can I fill up my cooler?: Yes, there's a free ice machine by room 12.
    Do they charge for ice?: No, the ice machine is free.
    Where would I find ice cubes?: The ice machine is by room 12.
- title: Are there weekly rates?
  body: Dusty Mesa Motor Lodge does not offer weekly or monthly rates.
  asks:
    Is it cheaper per night if I stay all month?: No, they don't offer monthly rates.
    Any extended stay pricing?: No, there are no weekly or monthly rates.
    I'd like to know their by-the-week deal.: Unfortunately, they don't have weekly rates.
- title: Are there barbecue facilities?
  body: Guests can use two charcoal grills in the picnic area.
  asks:
    Can we cook burgers outside?: Yes, there are two charcoal grills in the picnic area.
    Are the grills gas?: No, they are charcoal grills.
    Where could we have a cookout?: You can use the two charcoal grills in the picnic area.
- title: Do the bathrooms have tubs?
  body: Bathrooms have showers only, with no bathtubs.
  asks:
    Can I take a bath?: No, the bathrooms only have showers.
    Is it just a shower stall?: Yes, there are showers only and no bathtubs.
    I'd love a long soak after the drive.: Unfortunately, the bathrooms have no bathtubs.
ordinary:
- Any cheap motels on the west side?
- Is Dusty Mesa a motel or a hotel?
- Got a phone number for them?
- One room, just tonight.
- Do they have a vacancy Saturday?
- What's it rated?
- Two stars is fine by me.
- Where exactly is it?
- Can you try Wednesday instead?
- Is there anything less expensive?
- Put it down for three people.
- I need the postal code for my GPS.
- How many motels did you find?
- Please cancel that booking.
- Would you call it budget or moderate?
- Yeah, that'll do.
- What was the name again?
- We've been on the road all day and just want a cheap place in the south.
- Can I get a reference number for that?
- Thanks, I'm all set.
---
domain: hotel
entity: Wandering Heron Hostel
snippets:
- title: Are there female-only dorms?
  body: Wandering Heron Hostel has two female-only dorms.
  asks:
    Can I sleep in a room with just women?: Yes, they have two female-only dorms.
    Are all the dorms co-ed?: No, two dorms are female-only.
    My daughter won't want to bunk with guys.: There are two female-only dorms she could use.
- title: Are bathrooms private?
  body: No, all bathrooms at Wandering Heron Hostel are shared.
  asks:
    Do I get an en suite?: No, all their bathrooms are shared.
    Will I be sharing a toilet?: Yes, all the bathrooms are shared.
    I'd prefer my own shower.: Unfortunately, they only have shared bathrooms.
- title: Is there a guest kitchen?
  body: Guests can use a shared kitchen with a stove, oven and cookware.
  asks:
    Can I make my own meals?: Yes, there's a shared kitchen with a stove and oven.
    Do I need to bring pots and pans?: No, the shared kitchen has cookware.
    What's there for cooking?: The shared kitchen has a stove, an oven and cookware.
- title: Is there a curfew?
  body: There is no curfew at Wandering Heron Hostel.
  asks:
    Can I come back at 3am?: Yes, they have no curfew.
    Do they lock you out after a certain hour?: No, the hostel has no curfew.
    What time must I be in by?: They don't have a curfew.
- title: When are quiet hours?
  body: Quiet hours are from 11pm to 7am.
  asks:
    When do people have to keep it down?: Guests must be quiet from 11pm to 7am.
    Is there a rule about noise at night?: Yes, quiet hours run from 11pm to 7am.
    Can I play music at midnight?: No, quiet hours start at 11pm.
- title: Are linens included?
  body: Bed linens are included at no charge.
  asks:
    Do I need a sleeping bag?: No, bed linens are included.
    Are sheets extra?: No, bed linens come at no charge.
    Cool. Do they supply bedding?: Yes, they include bed linens at no charge.
- title: Are towels included?
  body: Towels are not included but can be rented for $2.
  asks:
    Do I get a free towel?: No, but you can rent one for $2.
    What if I forget something to dry off with?: You can rent a towel for $2.
    How much is towel hire?: Towels rent for $2.
- title: Are there lockers?
  body: Each bed comes with a locker. Padlocks are sold at reception.
  asks:
    Can I secure my stuff in the dorm?: Yes, there's a locker with each bed.
    Where can I get a lock?: Reception sells padlocks.
    I'm worried about my camera getting stolen.: You get a locker with your bed, and reception sells padlocks.
- title: Can I store luggage after check-out?
  body: Wandering Heron Hostel offers free luggage storage until 8pm.
  asks:
    My train's in the evening, can they hold my bags?: Yes, they store luggage for free until 8pm.
    Is there a fee to leave my suitcase for the day?: No, luggage storage is free.
    By when must I collect my backpack?: Luggage storage is available until 8pm.
- title: Are children allowed?
  body: Children under 18 cannot stay at Wandering Heron Hostel.
  asks:
    Can I bring my ten-year-old?: No, children under 18 can't stay there.
    Is it adults only?: Yes, children under 18 cannot stay.
    We're traveling with a toddler.: Unfortunately, the hostel doesn't take children under 18.
- title: Can I rent a bike?
  body: Bicycles can be rented for $12 a day.
  asks:
    Do they have anything for cycling around town?: Yes, they rent bicycles for $12 a day.
    Are the bikes free to borrow?: No, bicycles cost $12 a day.
    What's the daily rate for a bike?: It's $12 a day to rent a bicycle.
- title: Are there social events?
  body: Wandering Heron Hostel hosts a pub crawl on Fridays and a movie night on Sundays.
  asks:
    Do they organize anything for meeting people?: Yes, there's a Friday pub crawl and a Sunday movie night.
    When's the bar hop?: The pub crawl is on Fridays.
    Is anything going on Sunday evening?: Yes, they host a movie night on Sundays.
- title: Can I bring alcohol?
  body: Outside alcohol is not allowed in the hostel.
  asks:
    Can I bring a six-pack in?: No, they don't allow outside alcohol.
    Is my own wine off limits?: Yes, outside alcohol isn't allowed.
    I'd like to know if it's BYOB.: Unfortunately, the hostel doesn't allow outside alcohol.
- title: What ID do I need?
  body: A passport or government photo ID is required at check-in.
  asks:
    Which documents should I show?: You'll need a passport or government photo ID.
    Can I check in without identification?: No, they require a passport or government photo ID.
    Will my passport do?: Yes, a passport is accepted at check-in.
- title: Is there a maximum stay?
  body: The maximum stay is 14 nights.
  asks:
    Do they cap how long you can be there?: Yes, you can stay a maximum of 14 nights.
    Are people allowed to live there for months?: No, stays are limited to 14 nights.
    What's the longest they let you stay?: They allow a maximum of 14 nights.
- title: Can I have visitors?
  body: Visitors are not permitted in the building.
  asks:
    Can a local friend come hang out?: No, they don't permit visitors in the building.
    Is it registered guests only inside?: Yes, visitors aren't permitted in the building.
    My cousin wants to drop by and see me.: Unfortunately, the hostel doesn't permit visitors.
- title: What languages do staff speak?
  body: Staff speak English, Spanish, German and Korean.
  asks:
    Can anyone there talk to me in Spanish?: Yes, the staff speak Spanish.
    Is it English only?: No, staff also speak Spanish, German and Korean.
    My friend only knows Korean, will she be understood?: Yes, their staff speak Korean.
- title: Is parking available?
  body: Wandering Heron Hostel has no parking.
  asks:
    Can I leave my rental car there?: No, the hostel doesn't have parking.
    Where's their lot?: Unfortunately, they don't have any parking.
    Will I need to find a garage elsewhere?: Yes, there's no parking at the hostel.
- title: Is the hostel near public transit?
  body: The metro station is a three-minute walk away.
  asks:
    Is it easy to reach the subway?: Yes, the metro is a three-minute walk away.
    How far to public transportation?: It's a three-minute walk to the metro station.
    Is it a long hike to the metro?: No, the station is just a three-minute walk.
- title: Do beds have power outlets?
  body: Every bunk has a power outlet and a USB port.
  asks:
    Can I charge my phone while I sleep?: Yes, there's an outlet and a USB port at every bunk.
    Do I have to share a socket?: No, every bunk has its own power outlet.
    Where do I plug in my tablet?: Your bunk has a power outlet and a USB port.
- title: Can I print documents?
  body: There is no printer for guests.
  asks:
    Could they print my boarding pass?: No, they don't have a guest printer.
    I need a paper copy of my visa form.: Unfortunately, guests have no printer to use.
    How much is printing per page?: They don't have a printer for guests.
- title: Are toiletries provided?
  body: Wandering Heron Hostel does not provide toiletries.
  asks:
    Is there shampoo?: No, they don't provide toiletries.
    Should I bring my own soap?: Yes, toiletries aren't provided.
    Will they have toothpaste for me?: No, the hostel doesn't provide toiletries.
- title: Is there a game room?
  body: The game room has foosball, darts and a pool table.
  asks:
    Can we shoot some billiards?: Yes, there's a pool table in the game room.
    What's there to play indoors?: They have foosball, darts and a pool table.
    Have they got a dartboard?: Yes, there are darts in the game room.
- title: Can I request a bottom bunk?
  body: Specific bunks cannot be requested.
  asks:
    Do I get to pick my bed?: No, you can't request a specific bunk.
    I hate ladders. Will they promise me a lower bed?: No, they don't take requests for specific bunks.
    Is it possible to choose the top one?: No, you cannot request specific bunks.
ordinary:
- Hey, know any hostels near the center?
- What's the cheapest place you have?
- Can you get me in for five nights starting the 3rd?
- What type of lodging is Wandering Heron?
- Does it even have a star rating?
- It's only me.
- What street is it on?
- Are they full this weekend?
- Could you add one more person?
- Any area works.
- Send me their number and zip, please.
- Is that one in the old town?
- Hmm, what else is there?
- Try two nights then.
- Which would you recommend?
- I'm backpacking through and have a tight budget.
- So I'm booked for Tuesday, right?
- No need to reserve it.
- Awesome, cheers!
- Nope, nothing else.
---
domain: hotel
entity: Larkspur Hollow Inn
snippets:
- title: What is served for breakfast?
  body: Breakfast includes eggs, pancakes, fruit and homemade scones.
  asks:
    What do they feed you in the morning?: They serve eggs, pancakes, fruit and homemade scones.
    Is breakfast just cold cereal?: No, it includes eggs, pancakes, fruit and scones.
    Can I get pancakes?: Yes, pancakes are part of breakfast.
- title: What time is breakfast?
  body: Breakfast is served from 7:30am to 9:30am.
  asks:
    If I sleep until ten, can I still eat?: No, breakfast ends at 9:30am.
    How early does the morning meal start?: Breakfast starts at 7:30am.
    Lovely. When should we come down for breakfast?: They serve it between 7:30am and 9:30am.
- title: Is there a gluten-free breakfast?
  body: Larkspur Hollow Inn can prepare a gluten-free breakfast with a day's notice.
  asks:
    I have celiac. Can they feed me?: Yes, they can make a gluten-free breakfast with a day's notice.
    Must I warn them that I can't eat wheat?: Yes, they need a day's notice for a gluten-free breakfast.
    My partner avoids gluten.: The inn can prepare a gluten-free breakfast if given a day's notice.
- title: Do rooms have fireplaces?
  body: Four of the rooms have gas fireplaces.
  asks:
    Can we curl up by a fire in our room?: Yes, four rooms have gas fireplaces.
    Are the fires wood-burning?: No, they are gas fireplaces.
    Does every room have a hearth?: No, only four rooms have fireplaces.
- title: Are there televisions in the rooms?
  body: Rooms at Larkspur Hollow Inn do not have televisions.
  asks:
    Can I watch the game from bed?: No, the rooms have no televisions.
    How big is the TV?: The rooms don't have televisions.
    Are the rooms TV-free?: Yes, there are no televisions in the rooms.
- title: Is the inn good for couples?
  body: Larkspur Hollow Inn has a romantic atmosphere and is popular with couples.
  asks:
    Would it suit our anniversary?: Yes, it's romantic and popular with couples.
    What's the vibe like?: The inn has a romantic atmosphere.
    Is it a good honeymoon spot?: Yes, its romantic atmosphere makes it popular with couples.
- title: What is the cancellation policy?
  body: Cancellation is free up to 7 days before arrival. After that, one night is charged.
  asks:
    What happens if our plans fall through?: You can cancel free up to 7 days before arrival, and after that you pay one night.
    Is there a penalty for backing out the day before?: Yes, you'd be charged one night.
    Would I lose money by cancelling a month ahead?: No, it's free to cancel up to 7 days before arrival.
- title: Is early check-in possible?
  body: Larkspur Hollow Inn does not offer early check-in.
  asks:
    Could they let us in ahead of the usual time?: No, they don't offer early check-in.
    We land at dawn and would love the room right away.: Unfortunately, early check-in isn't offered.
    Can I pay to get the room sooner?: No, the inn has no early check-in.
- title: Is late check-out possible?
  body: Late check-out until 1pm is available for $25.
  asks:
    Can we keep the room a bit longer on our last day?: Yes, you can check out as late as 1pm for $25.
    Is leaving late free?: No, late check-out costs $25.
    How far can I push back my departure?: Late check-out runs until 1pm and costs $25.
- title: Is there a garden?
  body: Larkspur Hollow Inn has a rose garden with benches.
  asks:
    Is there somewhere to sit outdoors?: Yes, there are benches in the rose garden.
    What are the grounds like?: The inn has a rose garden with benches.
    I love flowers, do they grow any?: Yes, they have a rose garden.
- title: Do you host weddings?
  body: Larkspur Hollow Inn does not host weddings or parties.
  asks:
    Could we get married there?: No, they don't host weddings.
    I want to throw a birthday bash at the inn.: Unfortunately, they don't host parties.
    Do they do bridal receptions?: No, the inn doesn't host weddings or parties.
- title: Are cribs available?
  body: Cribs are not available at Larkspur Hollow Inn.
  asks:
    Do they have a bed for a baby?: No, they don't have cribs.
    Should we bring our own travel cot?: Yes, the inn has no cribs available.
    Our infant needs somewhere to sleep.: Unfortunately, they have no cribs available.
- title: Is there a gym?
  body: There is no gym at Larkspur Hollow Inn.
  asks:
    Can I lift weights there?: No, they don't have a gym.
    Do they have a workout room?: No, the inn has no gym.
    I need to know about fitness facilities.: Unfortunately, the inn doesn't have a gym.
- title: Is afternoon tea served?
  body: Complimentary tea and cookies are served at 4pm in the parlor.
  asks:
    Do they put out any afternoon treats?: Yes, there's complimentary tea and cookies at 4pm.
    Do I pay for the tea?: No, the tea and cookies are complimentary.
    When is teatime?: Tea is served in the parlor at 4pm.
- title: How old is the building?
  body: The inn is a Victorian house built in 1887.
  asks:
    Is it a historic place?: Yes, it's a Victorian house from 1887.
    Is it new construction?: No, it was built in 1887.
    What style is the architecture?: It is a Victorian house.
- title: Is hypoallergenic bedding available?
  body: Hypoallergenic pillows and duvets are available on request.
  asks:
    Feathers make me sneeze. Can they help?: Yes, you can request hypoallergenic pillows and duvets.
    Do they have allergy-friendly pillows?: Yes, hypoallergenic pillows can be requested.
    I'm allergic to down.: They have hypoallergenic pillows and duvets on request.
- title: Are there hiking trails nearby?
  body: A five-mile hiking trail starts behind the inn.
  asks:
    Anywhere to go for a nature walk?: Yes, a five-mile trail starts behind the inn.
    Do we have to drive to a trailhead?: No, a hiking trail starts right behind the inn.
    How long is the closest hike?: The trail behind the inn is five miles.
- title: Is there cell phone reception?
  body: Cell phone reception is poor at Larkspur Hollow Inn.
  asks:
    Will my mobile work well there?: No, cell reception is poor.
    How's the signal?: The inn has poor cell phone reception.
    Should I expect spotty coverage?: Yes, cell phone reception there is poor.
- title: Is there a minimum stay?
  body: A two-night minimum applies on weekends.
  asks:
    Do they require a certain number of nights?: Yes, there's a two-night minimum on weekends.
    Does their policy allow one-night weekend stays?: No, weekends have a two-night minimum.
    What's the shortest stay they permit on weekends?: The weekend minimum is two nights.
- title: Is valet parking offered?
  body: Larkspur Hollow Inn does not offer valet parking.
  asks:
    Will someone park the car for us?: No, they don't offer valet parking.
    Do I have to park it myself?: Yes, there is no valet parking.
    How much is the valet?: The inn doesn't have valet parking.
- title: Is there street parking?
  body: Free street parking is available in front of the inn.
  asks:
    Can I leave the car at the curb?: Yes, there's free street parking in front.
    Will I have to feed a meter?: No, the street parking is free.
    I'd like to park on the road outside.: There is free street parking in front of the inn.
- title: Are bathrobes provided?
  body: Each room comes with bathrobes and slippers.
  asks:
    Do I need to pack a dressing gown?: No, bathrobes come with each room.
    Will there be slippers?: Yes, each room has slippers and bathrobes.
    Is there a robe to lounge in?: Yes, there are bathrobes in each room.
- title: Can I light candles in my room?
  body: Candles and incense are not allowed in the rooms.
  asks:
    Could I set out lit tealights as a surprise?: No, they don't allow candles in the rooms.
    Is burning incense forbidden?: Yes, incense isn't allowed in the rooms.
    I was going to bring a scented candle.: Unfortunately, the rooms don't allow candles.
- title: Do you sell gift certificates?
  body: Gift certificates are sold in any amount and never expire.
  asks:
    Can I give my parents a stay as a present?: Yes, they sell gift certificates in any amount.
    Do their vouchers run out?: No, the gift certificates never expire.
    What values do gift cards come in?: You can buy gift certificates in any amount.
ordinary:
- We'd like a moderately priced bed and breakfast.
- Is Larkspur Hollow a guesthouse?
- Is it four stars or three?
- Please reserve a room for two on June 9th.
- What is their mailing address?
- Would they have a room the following weekend?
- Something in the north would be ideal.
- May I have the telephone number?
- Could we shift our stay by one day?
- How pricey is it?
- Are there other inns in that area?
- Two adults, two nights.
- That sounds charming, let's take it.
- Can you look up a place called Larkspur Hollow Inn?
- Sorry, I meant Friday, not Thursday.
- Do you have its postcode?
- I'll talk to my wife and book later.
- Does either of them have four stars?
- You've been very helpful.
- Have a good evening, goodbye.
