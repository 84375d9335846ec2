# Model-written training text. The businesses and their facts are invented.
---
domain: museum
entity: Museum of Clocks & Compasses
snippets:
- title: Is there an audio guide?
  body: Audio guides can be rented for $5 in English, Spanish and Korean.
  asks:
    Can I get a headset that explains the exhibits?: Yes, you can rent an audio guide for $5.
    My mom only speaks Korean. Is there narration she could listen to?: Yes, audio guides are available in Korean.
    Is the recorded commentary free?: No, audio guides cost $5 to rent.
- title: Are there guided tours?
  body: Docents lead free tours daily at 11am and 2pm.
  asks:
    Will a real person show us around?: Yes, docents lead tours every day at 11am and 2pm.
    Sounds fun. Do I pay extra to join a docent?: No, the docent tours are free.
    What time is the afternoon tour?: The afternoon tour is at 2pm daily.
- title: Can I take photos?
  body: Photography without flash is allowed at the Museum of Clocks & Compasses.
  asks:
    Am I okay to snap some pictures inside?: Yes, photography is allowed as long as you don't use flash.
    Are cameras banned?: No, you can take photos without flash.
    I need to know if I can use my flash.: No, they only allow photography without flash.
- title: Are tripods allowed?
  body: Tripods and selfie sticks are not permitted.
  asks:
    Could I set up a stand for my camera?: No, they don't permit tripods.
    My daughter wants to bring her selfie stick.: Unfortunately, selfie sticks aren't permitted there.
    Should I leave the tripod at the hotel?: Yes, tripods aren't permitted.
- title: Is there a coat check?
  body: A free coat check is located in the lower lobby.
  asks:
    Where can I leave my jacket?: You can leave it at the free coat check in the lower lobby.
    Do they charge for the cloakroom?: No, the coat check is free.
    It'll be cold out. Will I be stuck carrying my parka around?: No, there's a free coat check in the lower lobby.
- title: Can I store luggage?
  body: The Museum of Clocks & Compasses cannot store suitcases.
  asks:
    We're coming straight from the airport. Will they hold our bags?: No, the museum can't store suitcases.
    Is there a spot for my rolling case?: No, they aren't able to store suitcases.
    Tell me about baggage storage.: Unfortunately, they can't store suitcases.
- title: How much is admission?
  body: Admission is $16 for adults and $8 for children.
  asks:
    What will it cost me to get in?: Adults pay $16 for admission and children pay $8.
    Do kids go free?: No, admission for children is $8.
    Okay, and the price of a grown-up ticket?: An adult ticket is $16.
- title: Is there a free admission day?
  body: Entry is free on the first Thursday of each month.
  asks:
    Is there ever a day when nobody pays?: Yes, the first Thursday of each month is free.
    I'm broke. When could I go for nothing?: You can get in free on the first Thursday of each month.
    Is it free every Thursday?: No, only the first Thursday of the month is free.
- title: Is there a senior discount?
  body: There is no discount for seniors.
  asks:
    Do retirees pay less?: No, they don't offer a senior discount.
    I'm 70, will I be charged full price?: Yes, seniors don't get a discount.
    What's the deal for older visitors?: Unfortunately, seniors get no discount.
- title: What days is the museum closed?
  body: The museum is closed on Mondays and on New Year's Day.
  asks:
    Could we go on a Monday?: No, it's closed Mondays.
    Is it open January 1st?: No, it closes for New Year's Day.
    Which day of the week are they shut?: They're closed every Monday.
- title: Are wheelchairs available?
  body: Wheelchairs can be borrowed at no cost from the information desk.
  asks:
    Dad can't walk far. Do they lend anything to push him in?: Yes, you can borrow a wheelchair from the information desk for free.
    Must we bring our own wheelchair?: No, the information desk lends them at no cost.
    How much is a loaner chair?: There's no cost to borrow a wheelchair.
- title: Is there an elevator?
  body: An elevator serves all four floors.
  asks:
    Will I have to climb stairs?: No, an elevator goes to all four floors.
    Do they have a lift?: Yes, there's an elevator serving every floor.
    How do I get to the upper levels with a bad knee?: You can take the elevator, which serves all four floors.
- title: Is there a gift shop?
  body: The gift shop sells books, hourglasses and model kits.
  asks:
    Can I pick up a souvenir?: Yes, their gift shop has books, hourglasses and model kits.
    What's for sale in the store?: It sells books, hourglasses and model kits.
    Nice. I'd like to buy a present for my nephew while there.: You can find books, hourglasses and model kits in the gift shop.
- title: Does the museum have a cafe?
  body: There is no cafe on site.
  asks:
    Can we grab lunch inside?: No, they don't have a cafe on site.
    Anywhere in the building to sit down for a latte?: No, the museum has no cafe.
    What's their cafeteria like?: Unfortunately, they don't have a cafe.
- title: How long does a visit take?
  body: Most visitors spend about two hours.
  asks:
    How much time should I set aside?: Plan on about two hours, like most visitors.
    Is it an all-day thing?: No, most visitors spend around two hours.
    How long do people usually stay at Clocks & Compasses?: Most people spend about two hours there.
- title: Does the museum appraise antiques?
  body: Staff do not appraise clocks or other antiques.
  asks:
    Could they tell me what my grandfather clock is worth?: No, their staff don't appraise clocks.
    Do they do valuations?: No, they don't appraise antiques.
    I'd like to get an heirloom priced there.: Unfortunately, the staff don't appraise antiques.
ordinary:
- Are there any museums near the old town?
- What kind of place is that?
- Could I have their address?
- I want something indoors for this afternoon.
- Which one would you pick?
- What's the zip code for the Museum of Clocks & Compasses?
- Is that in Bellfield?
- Please reserve two tickets for Friday.
- Do you have a number I can call?
- How many museums did you find?
- Any area is fine.
- Can you suggest a different one?
- That one sounds perfect.
- Will you also find me a hotel nearby?
- Thanks, that's all I needed.
---
domain: zoo
entity: Wildmere
snippets:
- title: Can I feed the giraffes?
  body: Guests can feed the giraffes from noon to 1pm for $6.
  asks:
    My son dreams of handing a leaf to a giraffe. Possible?: Yes, guests can feed the giraffes from noon to 1pm for $6.
    Is giraffe feeding free?: No, it costs $6.
    When do we get to give the giraffes a snack?: You can feed them between noon and 1pm.
- title: When are the penguins fed?
  body: Keepers feed the penguins at 10:30am and 3:30pm.
  asks:
    When can we watch the penguins eat?: The keepers feed them at 10:30am and 3:30pm.
    Cute! Is there an afternoon penguin mealtime?: Yes, the penguins are fed at 3:30pm.
    I don't want to miss the penguins getting their fish.: You can catch the penguin feeding at 10:30am or 3:30pm.
- title: Does Wildmere have elephants?
  body: Wildmere does not keep elephants.
  asks:
    Will we see any elephants?: No, they don't keep elephants.
    Where's the elephant enclosure?: Unfortunately, Wildmere has no elephants.
    My kid loves Dumbo. Have they got a real one?: No, there are no elephants at Wildmere.
- title: Is there a petting area?
  body: Children can pet goats, sheep and rabbits in the Barnyard.
  asks:
    Can the kids touch any animals?: Yes, they can pet goats, sheep and rabbits in the Barnyard.
    Where do you go to stroke a bunny?: Children can pet rabbits in the Barnyard.
    Which creatures are hands-on?: Children can pet the goats, sheep and rabbits.
- title: Can I bring my dog?
  body: Pets are not allowed at Wildmere.
  asks:
    Is my beagle welcome?: No, Wildmere doesn't allow pets.
    Does the puppy have to stay home?: Yes, pets aren't allowed there.
    We're traveling with our cat and hoped to take her in.: Unfortunately, they don't allow pets.
- title: Are service animals allowed?
  body: Trained service animals are welcome everywhere except the aviary.
  asks:
    Can my guide dog come?: Yes, trained service animals are welcome except in the aviary.
    Is any part off limits to an assistance dog?: Yes, service animals can't enter the aviary.
    What's the policy on seeing-eye dogs?: They welcome trained service animals everywhere but the aviary.
- title: Can I rent a stroller?
  body: Single strollers rent for $9 and doubles for $13.
  asks:
    Do they have pushchairs for hire?: Yes, strollers are $9 for a single and $13 for a double.
    How much is a buggy for twins?: A double stroller rents for $13.
    Are the strollers complimentary?: No, singles cost $9 and doubles cost $13.
- title: Is there a nursing room?
  body: A private nursing room is next to the reptile house.
  asks:
    Where could I breastfeed?: There's a private nursing room by the reptile house.
    Is there somewhere private to pump?: Yes, they have a private nursing room next to the reptile house.
    I need a quiet spot to feed my newborn.: You can use the private nursing room next to the reptile house.
- title: Do I have to pay for a map?
  body: Maps are free at the main gate.
  asks:
    How will we find our way around?: You can pick up a free map at the main gate.
    Is there a charge for the zoo map?: No, maps are free.
    Do they hand out a plan of the grounds?: Yes, there are free maps at the main gate.
- title: Can I leave and come back?
  body: Re-entry is not permitted once you exit.
  asks:
    Could we pop out for a nap and return?: No, they don't permit re-entry after you exit.
    Are there in-and-out privileges?: No, re-entry isn't permitted.
    If I run to the car, am I locked out?: Yes, re-entry isn't permitted once you exit.
- title: Can I bring my own food?
  body: Outside food is welcome, but straws are prohibited.
  asks:
    Is a packed lunch okay?: Yes, outside food is welcome, though straws aren't.
    Are we forced to buy meals there?: No, they welcome outside food.
    Can the juice boxes have straws?: No, they prohibit straws.
- title: Are balloons allowed?
  body: Balloons are banned for the safety of the animals.
  asks:
    Can the birthday girl carry her balloon in?: No, balloons are banned for the animals' safety.
    Why can't you take balloons?: They're banned to keep the animals safe.
    We planned on bringing a few helium balloons.: Unfortunately, Wildmere bans balloons.
- title: Is there a train ride?
  body: A miniature train circles Wildmere every 20 minutes.
  asks:
    Is there anything to ride around the grounds?: Yes, a miniature train circles the zoo every 20 minutes.
    How often does the little railway go?: The miniature train runs every 20 minutes.
    My toddler is obsessed with locomotives. Do they have one?: Yes, they have a miniature train.
- title: What if my child gets lost?
  body: Lost children are taken to the ranger hut by the lake.
  asks:
    Where do I go if I get separated from my son?: Go to the ranger hut by the lake, where lost children are taken.
    Is there a meeting point for missing kids?: Yes, lost children are taken to the ranger hut by the lake.
    I worry about my daughter wandering off.: They take lost children to the ranger hut by the lake.
- title: Are there overnight stays?
  body: Wildmere does not offer sleepovers.
  asks:
    Can we spend the night with the animals?: No, they don't offer sleepovers.
    Do they run a camp-in for families?: No, Wildmere has no sleepovers.
    How much is it to sleep at the zoo?: Unfortunately, sleepovers aren't offered.
- title: Is there an annual pass?
  body: A family annual pass costs $140 and includes parking.
  asks:
    We'd go a lot. Is there a yearly membership?: Yes, a family annual pass is $140.
    Do passholders pay to park?: No, the family annual pass includes parking.
    What does a whole year cost for the family?: The family annual pass costs $140.
ordinary:
- Is there a zoo in this city?
- Where is Wildmere located?
- I'm after somewhere to take the kids on Sunday.
- What neighborhood would that be?
- Can you get us four tickets?
- Two adults and two children.
- What's their postal code?
- Is Wildmere a zoo or a park?
- Got anything on the east side instead?
- Give me the phone number, please.
- What else is there to do around there?
- Did the booking go through?
- No, don't book yet.
- You've been really helpful.
- Bye for now!
---
domain: theatre
entity: The Orpheline
snippets:
- title: Is there a dress code?
  body: The Orpheline has no dress code.
  asks:
    Do I need to wear a suit?: No, there's no dress code.
    Are jeans okay?: Yes, The Orpheline doesn't have a dress code.
    What should I wear?: There's no dress code, so it's up to you.
- title: What happens if I arrive late?
  body: Latecomers are seated only at intermission.
  asks:
    If traffic holds us up, can we slip in mid-scene?: No, latecomers are only seated at intermission.
    We might miss the curtain by ten minutes.: In that case you'd be seated at intermission.
    When do they let stragglers in?: They seat latecomers at intermission.
- title: When do doors open?
  body: Doors open 45 minutes before the show.
  asks:
    How early can we go in?: You can go in 45 minutes before the show.
    Will they let us inside half an hour ahead?: Yes, the doors open 45 minutes before the show.
    Great. When does the house open?: It opens 45 minutes ahead of the show.
- title: How long is intermission?
  body: Intermission lasts 20 minutes.
  asks:
    How long is the break between acts?: The intermission is 20 minutes long.
    Is the interval a full half hour?: No, it lasts 20 minutes.
    How much time do we get to stretch halfway through?: You get a 20 minute intermission.
- title: Can I get a refund?
  body: Tickets are non-refundable.
  asks:
    Do I get my money back if I can't go?: No, their tickets are non-refundable.
    Are all sales final?: Yes, tickets can't be refunded.
    I may need to cancel and be reimbursed.: Unfortunately, they don't refund tickets.
- title: Can I exchange tickets?
  body: Tickets can be exchanged up to 48 hours ahead for a $4 fee.
  asks:
    Could I switch to another night later on?: Yes, you can exchange tickets up to 48 hours ahead for $4.
    Is swapping dates free?: No, there's a $4 exchange fee.
    What's the deadline for trading my seats?: You can exchange them up to 48 hours ahead.
- title: Are hearing devices available?
  body: Assisted listening headsets are available from the ushers.
  asks:
    I'm hard of hearing. Can they help?: Yes, the ushers have assisted listening headsets.
    Who do I ask for something to amplify the sound?: Ask the ushers for an assisted listening headset.
    Does The Orpheline lend listening aids?: Yes, assisted listening headsets are available.
- title: Are shows interpreted in sign language?
  body: The second Sunday matinee of each run is ASL interpreted.
  asks:
    My deaf friend signs. Which show suits her?: The second Sunday matinee of each run has ASL interpretation.
    Is there an interpreter every night?: No, it's the second Sunday matinee of each run that is interpreted.
    Do they do signed performances?: Yes, each run's second Sunday matinee is ASL interpreted.
- title: Are babies admitted?
  body: Children under 4 are not admitted.
  asks:
    Can my infant sit on my lap?: No, they don't admit children under 4.
    What's the youngest age allowed?: Children must be at least 4.
    Do I need a sitter for my two-year-old?: Yes, children under 4 aren't admitted.
- title: Are there booster seats?
  body: Booster cushions are free in the lobby.
  asks:
    My six-year-old is short. Anything to help her see?: Yes, there are free booster cushions in the lobby.
    Do boosters cost anything?: No, booster cushions are free.
    Where do I find a cushion to raise a kid up?: You'll find free booster cushions in the lobby.
- title: Can I take drinks to my seat?
  body: Drinks in lidded cups may be taken into the auditorium.
  asks:
    Can I sip wine during the play?: Yes, drinks are allowed in the auditorium in lidded cups.
    Must I finish my beverage in the lobby?: No, you can take it in if it's in a lidded cup.
    Does my cup need a top?: Yes, drinks in the auditorium must be in lidded cups.
- title: Can I record the performance?
  body: Filming and audio recording are strictly prohibited.
  asks:
    Could I video a song on my phone?: No, filming is strictly prohibited.
    I'd love to tape the show for grandma.: Unfortunately, they prohibit filming and audio recording.
    Is it against the rules to capture just the sound?: Yes, audio recording is prohibited.
- title: Are there rush tickets?
  body: Rush tickets are sold for $20 two hours before curtain.
  asks:
    Any last-minute bargains?: Yes, they sell $20 rush tickets two hours before curtain.
    When do the cheap same-day seats go on sale?: Rush tickets are sold two hours before curtain.
    What do rush seats run?: They cost $20.
- title: Is the balcony accessible?
  body: The balcony can only be reached by stairs.
  asks:
    Is there a lift to the upper tier?: No, the balcony is only reachable by stairs.
    Could I get my wheelchair up to the balcony?: No, you can only reach it by stairs.
    Do the upstairs seats involve steps?: Yes, stairs are the only way to the balcony.
- title: Are there backstage tours?
  body: The Orpheline does not give backstage tours.
  asks:
    Can we peek behind the scenes?: No, they don't give backstage tours.
    I'd like to be shown the dressing rooms.: Unfortunately, there are no backstage tours.
    When do they take people around the wings?: The Orpheline doesn't offer backstage tours.
- title: Is the theatre air conditioned?
  body: The auditorium is fully air conditioned.
  asks:
    Will it be stuffy in August?: No, the auditorium is fully air conditioned.
    Have they got AC?: Yes, the auditorium has full air conditioning.
    I need to know if they keep the room cool.: Yes, it's fully air conditioned.
ordinary:
- Can you find me a theatre downtown?
- What street is it on?
- I'd like two seats for Saturday evening.
- Is there another playhouse in the same area?
- What's the number for The Orpheline?
- What type of attraction is it?
- Hmm, what are my other options?
- Could you make it three people?
- Do you have a favorite?
- We're in town for our anniversary and want some entertainment.
- And the postcode?
- Which part of town is that?
- Can I get a reference number?
- Lovely, thank you.
- No, nothing else today.
---
domain: beach
entity: Sable Cove
snippets:
- title: Are there lifeguards?
  body: Lifeguards are on duty from 9am to 6pm, June through August.
  asks:
    Is anyone watching the swimmers?: Yes, lifeguards are on duty 9am to 6pm from June through August.
    Is the water supervised in October?: No, lifeguards work June through August.
    When do the guards go home?: The lifeguards finish at 6pm.
- title: Are bonfires allowed?
  body: Bonfires are prohibited at Sable Cove.
  asks:
    Can we light a campfire on the sand?: No, Sable Cove prohibits bonfires.
    We wanted to burn some driftwood after dark.: Unfortunately, bonfires aren't allowed.
    Is there a ban on fires?: Yes, bonfires are prohibited.
- title: Can I barbecue?
  body: Public grills are available beside the parking lot.
  asks:
    Is there a place to cook burgers?: Yes, there are public grills beside the parking lot.
    Do I need to haul my own BBQ?: No, public grills are available.
    Where would we have a cookout?: You can use the public grills by the parking lot.
- title: Are there showers?
  body: Cold outdoor showers are at the top of the ramp.
  asks:
    Where can I rinse off the salt?: There are cold outdoor showers at the top of the ramp.
    Are the showers hot?: No, they're cold outdoor showers.
    Can we wash the sand off before driving home?: Yes, you'll find outdoor showers at the top of the ramp.
- title: Are there changing rooms?
  body: Sable Cove has no changing rooms.
  asks:
    Is there somewhere to put on my swimsuit?: No, there aren't any changing rooms.
    Where are the dressing cubicles?: Unfortunately, Sable Cove doesn't have changing rooms.
    Can I get into dry clothes in private?: No, the beach has no changing rooms.
- title: Can I rent an umbrella?
  body: Umbrellas and loungers rent for $10 each per day.
  asks:
    Can I hire a parasol?: Yes, umbrellas are $10 per day.
    How much is a sunbed?: A lounger rents for $10 a day.
    Are the deck chairs free?: No, loungers cost $10 each per day.
- title: Is surfing allowed?
  body: Surfing is allowed only north of the jetty.
  asks:
    Where can I catch waves?: You can surf north of the jetty.
    Can I ride my board anywhere I like?: No, surfing is only allowed north of the jetty.
    Cool. Are surfers welcome?: Yes, but only north of the jetty.
- title: Are jet skis allowed?
  body: Jet skis and motorboats may not be launched here.
  asks:
    Can I put my WaveRunner in there?: No, jet skis can't be launched there.
    We're towing a speedboat and want to launch it.: Unfortunately, motorboats may not be launched there.
    Are powered watercraft okay?: No, you can't launch jet skis or motorboats.
- title: Is the beach sandy?
  body: The beach is fine black sand with no pebbles.
  asks:
    Is it rocky underfoot?: No, it's fine black sand without pebbles.
    What color is the sand?: The sand is black.
    What's the shore like at Sable Cove?: It's fine black sand with no pebbles.
- title: Are there tide pools?
  body: Tide pools appear at the south end at low tide.
  asks:
    Can the kids explore rock pools?: Yes, there are tide pools at the south end at low tide.
    When's best for poking around the pools?: The tide pools appear at low tide.
    Which end has the rock pools?: The tide pools are at the south end.
- title: Can I collect shells?
  body: Removing shells or stones is not allowed.
  asks:
    May I take a few seashells home?: No, you aren't allowed to remove shells.
    Do I have to leave pretty rocks where they are?: Yes, removing stones isn't allowed.
    My daughter wants to fill a bucket with shells to keep.: Unfortunately, shells can't be removed.
- title: Is alcohol permitted?
  body: Alcohol is not permitted on the beach.
  asks:
    Can we bring a few beers?: No, they don't permit alcohol on the beach.
    Is it a dry beach?: Yes, alcohol isn't permitted.
    I was thinking champagne at sunset.: Unfortunately, alcohol isn't permitted there.
- title: Are dogs allowed?
  body: Dogs may run off leash before 9am. After that they must be leashed.
  asks:
    Can my lab run free?: Yes, dogs can be off leash before 9am.
    Does he need a lead at noon?: Yes, dogs must be leashed after 9am.
    What are the rules for pups?: Dogs can be off leash before 9am and must be leashed after that.
- title: Are there volleyball courts?
  body: There are three volleyball nets, first come, first served.
  asks:
    Can we get a game of volleyball going?: Yes, there are three volleyball nets.
    Do I have to reserve a net?: No, they're first come, first served.
    How many courts are set up?: There are three volleyball nets.
- title: How much is parking?
  body: Parking is $3 per hour, payable by card only.
  asks:
    What does it cost to leave the car?: Parking costs $3 an hour.
    Do the meters take coins?: No, parking is payable by card only.
    Can I park for free?: No, it's $3 per hour.
- title: Are there jellyfish?
  body: Jellyfish are common in late August.
  asks:
    Is there anything in the water that stings?: Yes, jellyfish are common in late August.
    When is jelly season?: Jellyfish are common there in late August.
    I'm nervous about getting stung while swimming.: Be aware that jellyfish are common in late August.
ordinary:
- I'd love to spend a day at a beach.
- Are there any on the west side?
- What's the address for Sable Cove?
- Which of those do you recommend?
- Is there a phone number listed?
- So is that a beach or a marina?
- What district is it in?
- Can you get me a taxi there at ten?
- I don't have a preference.
- How about something in Port Ellery?
- Could you spell the street name?
- I also need the zip.
- Do you know any other beaches?
- Awesome, we'll go there.
- Cheers, goodbye.
---
domain: landmark
entity: Tower 88
snippets:
- title: How high is the observation deck?
  body: The observation deck is 720 feet above the street.
  asks:
    How far up do you go?: The deck is 720 feet above the street.
    Is the viewing level over 500 feet?: Yes, it's 720 feet up.
    Wow. What's the height of the lookout?: The observation deck is 720 feet high.
- title: What can I see from the top?
  body: On clear days you can see the harbor, the islands and Mount Orrin.
  asks:
    What's the view like?: On clear days it takes in the harbor, the islands and Mount Orrin.
    Is the mountain visible from up there?: Yes, you can see Mount Orrin on clear days.
    Will I be able to spot the islands?: Yes, the islands can be seen on clear days.
- title: Can I take the stairs?
  body: The stairs are closed to the public.
  asks:
    Could I climb up on foot?: No, the stairs aren't open to the public.
    I'd like to walk up for the exercise.: Unfortunately, the public can't use the stairs.
    Is the stairwell off limits?: Yes, it's closed to the public.
- title: Is there a glass floor?
  body: Tower 88 has a glass floor on the east side of the deck.
  asks:
    Can you look straight down through your feet?: Yes, there's a glass floor on the deck's east side.
    Where is the see-through bit?: The glass floor is on the east side of the deck.
    I need to know if there's a transparent walkway.: Yes, Tower 88 has a glass floor.
- title: Are there telescopes?
  body: Telescopes on the deck are free to use.
  asks:
    Do I need quarters for the viewers?: No, the telescopes are free.
    Is there anything to zoom in on the city with?: Yes, there are free telescopes on the deck.
    What do the spyglasses cost?: The telescopes cost nothing to use.
- title: Is there a security check?
  body: All visitors pass through a metal detector and bag scan.
  asks:
    Will they search my purse?: Yes, all visitors go through a bag scan and a metal detector.
    What's the screening like?: Everyone passes through a metal detector and a bag scan.
    Can I walk in without being checked?: No, all visitors pass a metal detector and bag scan.
- title: Can I skip the line?
  body: Express tickets let you skip the line for an extra $15.
  asks:
    I hate queuing. Is there a fast track?: Yes, express tickets skip the line for $15 extra.
    How much more is priority entry?: Express tickets are an extra $15.
    Is jumping the queue included?: No, skipping the line costs an extra $15.
- title: When is it least crowded?
  body: Weekday mornings are the quietest time.
  asks:
    When should I go to dodge the crowds?: It's quietest on weekday mornings.
    Is Saturday the calmest time?: No, weekday mornings are quietest.
    I'd prefer to visit with few people around.: Try a weekday morning, which is the quietest time.
- title: Is there a time limit?
  body: There is no limit on how long you can stay.
  asks:
    Will they hurry us off the deck?: No, you can stay without a time limit.
    Can we linger as long as we want?: Yes, there's no limit on your stay.
    How many minutes do we get up top?: They don't limit how long you stay.
- title: Do you give rain checks?
  body: Tower 88 does not issue rain checks for fog or poor visibility.
  asks:
    If it's all cloud, can I come back another day free?: No, they don't issue rain checks for poor visibility.
    What if it's foggy?: Unfortunately, they give no rain checks for fog.
    Do I get a voucher when you can't see anything?: No, there are no rain checks for poor visibility.
- title: When is the last entry?
  body: The last elevator goes up at 10:15pm.
  asks:
    How late can I show up?: The last elevator up is at 10:15pm.
    Could we go up at 11 at night?: No, the last elevator leaves at 10:15pm.
    Is 9:30pm too late to ride up?: No, the last elevator goes up at 10:15pm.
- title: Who designed Tower 88?
  body: Tower 88 was designed by Ines Halloran and completed in 1962.
  asks:
    Who was the architect?: Ines Halloran designed it.
    When was it built?: It was completed in 1962.
    Is it a recent building?: No, it was completed in 1962.
- title: Can I fly a drone?
  body: Drones are forbidden on and around the tower.
  asks:
    Can I get aerial shots with my quadcopter?: No, drones are forbidden on and around the tower.
    Is it a no-fly zone for drones?: Yes, they're forbidden there.
    I'm packing my DJI to fly from the deck.: Unfortunately, the tower forbids drones.
- title: Are there proposal packages?
  body: A proposal package with a private corner and roses costs $250.
  asks:
    I want to pop the question up there. Can they help?: Yes, they have a $250 proposal package with a private corner and roses.
    What comes with the engagement setup?: The proposal package includes a private corner and roses.
    How much to arrange asking her to marry me?: The proposal package is $250.
- title: Are there restrooms at the top?
  body: There are no restrooms on the deck. Please use those in the lobby.
  asks:
    Can I use the toilet up there?: No, the deck has no restrooms, so use the ones in the lobby.
    Where's the bathroom?: The restrooms are in the lobby.
    Should the kids go potty before we head up?: Yes, there are no restrooms on the deck.
- title: Is there a military discount?
  body: Active military and veterans get 25% off with ID.
  asks:
    I served in the Navy. Do I pay less?: Yes, veterans get 25% off with ID.
    How much do soldiers save?: Active military save 25% with ID.
    Can I get the veteran rate without proof?: No, you need ID for the 25% off.
ordinary:
- What landmarks should I see while I'm here?
- Is Tower 88 in the financial district?
- Tell me the address.
- Anything historic in midtown?
- What category does it fall under?
- Book it for tomorrow at 5pm.
- How do I reach them by phone?
- Just pick one for me.
- Is that the only one?
- I'm looking for a place called Tower 88.
- Could you give me the area and zip code?
- Actually, make that Wednesday.
- Can you also look up a restaurant in that neighborhood?
- Perfect, many thanks.
- I'm all set.
