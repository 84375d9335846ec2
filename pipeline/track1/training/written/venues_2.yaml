# Model-written training text. The businesses and their facts are invented.
---
domain: bookshop
entity: The Folded Page
snippets:
- title: Does The Folded Page buy used books?
  body: The Folded Page buys used books in good condition on Mondays and Thursdays.
  asks:
    Can I sell them my old novels?: Yes, they buy used books in good condition on Mondays and Thursdays.
    Which days can I bring in books to sell?: They buy used books on Mondays and Thursdays.
    Would they purchase my books on a Saturday?: No, they buy used books on Mondays and Thursdays.
- title: How much do you pay for used books?
  body: Sellers get 25% of the resale price in cash or 40% in store credit.
  asks:
    What would I get for my trade-ins?: You'd get 25% of the resale price in cash or 40% in store credit.
    Is credit a better deal than cash when I sell?: Yes, you get 40% of the resale price in credit versus 25% in cash.
    Do they only pay in store credit?: No, you can also take 25% of the resale price in cash.
- title: Do you sell textbooks?
  body: Textbooks are not stocked at The Folded Page.
  asks:
    Could I find my college chemistry book there?: No, they don't stock textbooks.
    Do they carry course books for school?: No, The Folded Page doesn't stock textbooks.
    I'm hoping they have a textbook section.: Unfortunately, they don't stock textbooks.
- title: Can you order a book that is not in stock?
  body: Special orders are free and usually arrive in 3-5 business days.
  asks:
    If it's not on the shelf can they get it in?: Yes, special orders are free and usually arrive in 3-5 business days.
    Is there a surcharge for requesting a title?: No, special orders are free.
    How long is the wait on a special order?: They usually arrive in 3-5 business days.
- title: Is there a cafe in The Folded Page?
  body: No, there is no cafe in the shop.
  asks:
    Can I buy a latte while I browse?: No, there's no cafe in the shop.
    Is it one of those bookstores with a coffee bar?: No, they don't have a cafe.
    What does their cafe serve?: The Folded Page doesn't have a cafe.
- title: Is there seating?
  body: There is armchairs upstairs for customer to sit and read.
  asks:
    Can I sit somewhere and flip through a book?: Yes, there are armchairs upstairs where you can sit and read.
    Where's the reading nook?: There are armchairs for reading upstairs.
    Sounds cozy. Would I have to stand the whole time?: No, there are armchairs upstairs for customers.
- title: Does The Folded Page gift wrap?
  body: Gift wrapping is available for $2 per book.
  asks:
    It's a present, can they wrap it up?: Yes, gift wrapping is $2 per book.
    Is wrapping complimentary?: No, it costs $2 per book.
    What do they ask for putting it in nice paper?: Gift wrapping is $2 per book.
- title: When does the book club meet?
  body: The book club meets on the first Tuesday of each month from 6:30 pm to 8 pm.
  asks:
    Is the reading group weekly?: No, it meets on the first Tuesday of each month.
    What time would I be out of book club?: The book club ends at 8 pm.
    I'd love to discuss books with people. Do they host anything?: Yes, a book club meets on the first Tuesday of each month from 6:30 pm to 8 pm.
- title: Is there a fee to join the book club?
  body: The book club is free, and members get 15% off the month's title.
  asks:
    Are there dues for the reading group?: No, the book club is free.
    Do club members save on the book being read?: Yes, members get 15% off the month's title.
    What would being in the club cost me?: The book club is free to join.
- title: Do you have foreign language books?
  body: The shop carries books in Spanish, French and Korean as well as English.
  asks:
    Anything in German?: No, they carry books in Spanish, French, Korean and English.
    My grandmother only reads Korean. Will they have something for her?: Yes, they carry books in Korean.
    Which languages do they stock?: They stock Spanish, French and Korean as well as English.
- title: Does The Folded Page ship overseas?
  body: The Folded Page does not ship internationally.
  asks:
    Can they mail a book to my cousin abroad?: No, they don't ship internationally.
    Is shipping limited to this country?: Yes, they do not ship internationally.
    What's postage to another country?: Unfortunately, The Folded Page doesn't ship internationally.
- title: Is there a restroom?
  body: The shop does not have a public restroom.
  asks:
    Is there a toilet customers can use?: No, they don't have a public restroom.
    I'll have a potty-training toddler with me, do they have a bathroom?: No, the shop has no public restroom.
    Where's the washroom in there?: Unfortunately, there is no public restroom.
- title: Are there animals in the shop?
  body: Yes, two cats live in the shop.
  asks:
    I'm allergic to cats. Are there any around?: Yes, two cats live in the shop.
    Is the store pet free?: No, two cats live there.
    I heard about shop cats, how many are there?: There are two cats living in the shop.
- title: What is the return policy at The Folded Page?
  body: New books can be returned within 30 days. Used books are final sale.
  asks:
    Can I take back a secondhand book?: No, used books are final sale.
    If she already owns it, how long have I got to bring a new book back?: New books can be returned within 30 days.
    Do they allow returns?: Yes, new books can be returned within 30 days, but used books are final sale.
- title: Do teachers get a discount?
  body: Teachers receive 20% off with a school ID.
  asks:
    I teach third grade, any savings for me?: Yes, teachers get 20% off with a school ID.
    What must I show for the educator rate?: You need to show a school ID.
    How big is the educator discount?: Teachers receive 20% off with a school ID.
- title: Does The Folded Page appraise rare books?
  body: Staff are not able to appraise rare or antique books.
  asks:
    Could they tell me what my antique first edition is worth?: No, the staff can't appraise rare or antique books.
    Do they do valuations on old volumes?: No, they aren't able to appraise rare or antique books.
    I inherited some very old books and want them valued.: I'm sorry, their staff can't appraise rare or antique books.
ordinary:
- Know any independent bookstores in the old town?
- Can you put a copy on hold under Okafor?
- I'll collect it Thursday around noon.
- What's the zip there?
- Are there others like it?
- Which one do you like best?
- I've got a couple of hours to kill before my train and I thought I might wander round a bookshop, doesn't matter where.
- Is it on the north or south side?
- Make that two copies.
- Could I get the phone number as well?
- No thanks.
- Do I get a reference for that?
- Are there still two seats for Friday's event?
- Hey, I'm after a bookshop.
- Wonderful, have a nice evening.
---
domain: campsite
entity: Otter Bend Campground
snippets:
- title: Are campfires allowed at Otter Bend Campground?
  body: Campfires are allowed in the metal fire rings only and must be out by 11 pm.
  asks:
    The kids want to roast marshmallows. Can we light a fire?: Yes, but only in the metal fire rings, and it must be out by 11 pm.
    When do we have to put the flames out?: Campfires must be out by 11 pm.
    Can we build a fire anywhere we like?: No, campfires are only allowed in the metal fire rings.
- title: Can I bring my own firewood?
  body: Outside firewood is not allowed.
  asks:
    I have logs at home, okay to haul them along?: No, outside firewood isn't allowed.
    Is wood from elsewhere banned?: Yes, outside firewood is not allowed.
    We were planning to pack our own wood.: Unfortunately, they don't allow outside firewood.
- title: How much is firewood?
  body: Firewood is sold at the camp office for $8 a bundle.
  asks:
    Can we buy logs on site?: Yes, the camp office sells firewood for $8 a bundle.
    Is the wood free for campers?: No, it's $8 a bundle.
    Where do I get something to burn?: Firewood is sold at the camp office for $8 a bundle.
- title: Does Otter Bend Campground have showers?
  body: Hot showers are in the main wash block. They take $1 in quarters for 5 minutes.
  asks:
    Is there anywhere to wash with hot water?: Yes, there are hot showers in the main wash block.
    Will I need coins to shower?: Yes, the showers take $1 in quarters for 5 minutes.
    How long does a dollar get you in the shower?: You get 5 minutes for $1 in quarters.
- title: Are there electric hookups?
  body: Sites 1-24 have 30 amp electric hookups. There is no 50 amp service.
  asks:
    My rig needs 50 amps. Can they do that?: No, they only have 30 amp hookups.
    Which pitches have power?: Sites 1-24 have 30 amp electric hookups.
    Can we plug in our camper?: Yes, sites 1-24 have 30 amp electric hookups.
- title: Is there a dump station at Otter Bend Campground?
  body: Otter Bend Campground does not have a dump station.
  asks:
    Can I empty my tanks before leaving?: No, they don't have a dump station.
    Is there RV waste disposal?: No, there's no dump station at Otter Bend Campground.
    Where does the black water get emptied?: Unfortunately, the campground has no dump station.
- title: What is the longest RV allowed?
  body: RVs and trailers up to 32 feet can be accommodated.
  asks:
    Will a 40 foot motorhome fit?: No, they take RVs up to 32 feet.
    Is there a size limit for caravans?: Yes, they can accommodate RVs and trailers up to 32 feet.
    Ours is a 25 foot trailer, is that too big?: No, trailers up to 32 feet can be accommodated.
- title: When are quiet hours?
  body: Quiet hours are 10 pm to 7 am every night.
  asks:
    Could we play guitar at midnight?: Quiet hours run from 10 pm to 7 am every night.
    I'm a light sleeper, is there a noise curfew?: Yes, quiet hours are 10 pm to 7 am every night.
    What time in the morning can we start making noise?: Quiet hours end at 7 am.
- title: Can I run a generator?
  body: No, generators are prohibited at all times.
  asks:
    Is a small portable generator okay in the daytime?: No, generators are prohibited at all times.
    I hate engine drone. Are generators banned?: Yes, they are prohibited at all times.
    What hours can my genny be on?: Generators aren't allowed at any time.
- title: Are dogs welcome at Otter Bend Campground?
  body: Up to 2 dogs per site are welcome if kept on a leash.
  asks:
    Can our lab come camping with us?: Yes, up to 2 dogs per site are welcome on a leash.
    We have three pups, is that okay?: No, the limit is 2 dogs per site.
    Can my dog run loose?: No, dogs must be kept on a leash.
- title: Can we swim in the river?
  body: Swimming is not allowed because the current are strong.
  asks:
    Is it alright to take a dip?: No, swimming isn't allowed because of the strong current.
    Why can't people go in the water?: Swimming isn't allowed because the current is strong.
    Oh, it's on a river! The boys will want to jump in.: Unfortunately, swimming is not allowed because the current is strong.
- title: Is fishing permitted?
  body: Fishing is permitted from the bank with a state license.
  asks:
    Can I cast a line there?: Yes, you can fish from the bank with a state license.
    Do anglers need a permit?: Yes, you need a state license to fish.
    Where can I use my rod?: You can fish from the bank with a state license.
- title: What months is Otter Bend Campground open?
  body: The campground is open from April 15 to October 31.
  asks:
    Do they operate year round?: No, they're open from April 15 to October 31.
    When does the season end?: The season ends on October 31.
    Is winter camping a thing there?: No, the campground is open from April 15 to October 31.
- title: Is there cell service?
  body: There is no cell signal or WiFi at the campground.
  asks:
    Will my phone get any bars?: No, there's no cell signal at the campground.
    Could I check work email from my tent?: No, there is no cell signal or WiFi there.
    We want to be properly unplugged. How's the connectivity?: There is no cell signal or WiFi at the campground.
- title: Does Otter Bend Campground rent gear?
  body: Tents, sleeping pads and camp stoves can be rented.
  asks:
    We don't own a tent. Can we hire one?: Yes, they rent tents.
    What equipment can I get from them?: You can rent tents, sleeping pads and camp stoves.
    Are kayaks among the rentals?: No, they rent tents, sleeping pads and camp stoves.
- title: Is the water safe to drink?
  body: Drinking water is available from taps on every loop.
  asks:
    Must we carry in all our own water?: No, drinking water is available from taps on every loop.
    Where do I refill bottles?: There are drinking water taps on every loop.
    Is there potable water?: Yes, it's available from taps on every loop.
ordinary:
- I want a campsite west of town for next weekend.
- Do they have a pitch open from July 3rd for four nights?
- Two adults and three kids.
- Can you shorten it to two nights?
- What road is it on?
- Is there another campground if that one's full?
- We used to go every summer when I was little and I'd like my own kids to try it, so could you look for something cheap?
- Go ahead and reserve it.
- What's my booking code?
- How do I reach them by phone?
- Arriving Friday, leaving Sunday.
- Which area did you say?
- Sorry, I meant August.
- Can you recommend one?
- Cheers, we're all set.
---
domain: laundromat
entity: Blue Kettle Laundry
snippets:
- title: How much is a wash at Blue Kettle Laundry?
  body: Small washers are $3.25, medium are $5.00 and large are $8.50 per load.
  asks:
    What does the biggest washer cost to run?: The large washers are $8.50 per load.
    Can I do a load for less than four bucks?: Yes, the small washers are $3.25 per load.
    Okay, and their washing prices?: It's $3.25 for a small washer, $5.00 for a medium and $8.50 for a large.
- title: How much are the dryers?
  body: Dryers cost 25 cents for every 6 minutes.
  asks:
    Is drying free?: No, the dryers cost 25 cents for every 6 minutes.
    How much tumble time does a quarter buy?: You get 6 minutes for 25 cents.
    What will I spend getting things dry?: The dryers are 25 cents for every 6 minutes.
- title: How long is a wash cycle?
  body: A wash cycle takes about 28 minutes.
  asks:
    How long will I be waiting on the washer?: A wash takes about 28 minutes.
    Does a load take over an hour to wash?: No, a wash cycle takes about 28 minutes.
    I'm in a rush, are the washers quick?: A wash cycle takes about 28 minutes.
- title: Do the machines take cards?
  body: The machines at Blue Kettle Laundry take quarters only and do not accept cards.
  asks:
    Can I swipe my debit card?: No, the machines take quarters only.
    Do I need to bring coins?: Yes, the machines only take quarters.
    How do you pay for the washers?: The machines take quarters only, not cards.
- title: Is there a change machine?
  body: Yes, a change machine by the door takes $1, $5 and $10 bills.
  asks:
    Can I break a twenty for quarters?: No, the change machine takes $1, $5 and $10 bills.
    I've only got bills. Can I get coins there?: Yes, a change machine by the door takes $1, $5 and $10 bills.
    Where do I get quarters?: There's a change machine by the door.
- title: Does Blue Kettle Laundry do dry cleaning?
  body: Dry cleaning is not offered at Blue Kettle Laundry.
  asks:
    Can they take a suit that's dry clean only?: No, they don't offer dry cleaning.
    Are they a dry cleaner too?: No, Blue Kettle Laundry doesn't offer dry cleaning.
    I've also got a silk dress needing dry cleaning.: Unfortunately, they don't offer dry cleaning.
- title: Is there a wash and fold service?
  body: Wash and fold is $1.60 per pound with a 10 pound minimum.
  asks:
    Can I drop off a bag and have them do it?: Yes, wash and fold is $1.60 per pound with a 10 pound minimum.
    Is there a minimum for drop-off laundry?: Yes, there is a 10 pound minimum.
    What's the rate by weight?: Wash and fold is $1.60 per pound, with a 10 pound minimum.
- title: When will my wash and fold be ready?
  body: Orders dropped off before 10 am are ready the same day. Later orders are ready next day.
  asks:
    Is same day turnaround possible?: Yes, if you drop it off before 10 am.
    If I leave my bag at 3pm when do I get it back?: It will be ready the next day.
    What's the cutoff to have my clothes back that evening?: Orders dropped off before 10 am are ready the same day.
- title: Can I buy detergent at Blue Kettle Laundry?
  body: A vending machine sell detergent, bleach and dryer sheets.
  asks:
    Do I have to bring my own soap?: No, a vending machine there sells detergent.
    What supplies are for sale?: Their vending machine sells detergent, bleach and dryer sheets.
    I'm out of bleach, do they have some?: Yes, bleach is sold in the vending machine.
- title: Can I wash pet bedding?
  body: Pet bedding and horse blankets are not allowed in the machines.
  asks:
    My dog's bed stinks. Can I throw it in a washer there?: No, pet bedding isn't allowed in the machines.
    Are horse rugs okay?: No, horse blankets are not allowed in the machines.
    I was going to bring the cat's blankets along.: I'm sorry, pet bedding isn't allowed in their machines.
- title: Will a comforter fit?
  body: The large washers hold 60 pounds and fit a king size comforter.
  asks:
    Can they handle a king duvet?: Yes, the large washers fit a king size comforter.
    What's the capacity of the big machines?: The large washers hold 60 pounds.
    Which machine should I use for a bulky quilt?: The large washers hold 60 pounds and fit a king size comforter.
- title: What time is last wash at Blue Kettle Laundry?
  body: Last wash is at 9:00 PM and the doors lock at 10:30 PM.
  asks:
    Could I start a load at 9:45 at night?: No, last wash is at 9:00 PM.
    When do I have to be out by?: The doors lock at 10:30 PM.
    Are they open all night?: No, the doors lock at 10:30 PM.
- title: Is there an attendant?
  body: An attendant is on duty 8 am to 4 pm Monday through Saturday.
  asks:
    Will anybody be working there on Sunday?: No, the attendant is on duty Monday through Saturday.
    When is the place staffed?: An attendant is there 8 am to 4 pm, Monday through Saturday.
    Is someone around to help on a Tuesday morning at 9?: Yes, an attendant is on duty from 8 am to 4 pm.
- title: Are irons available?
  body: There are no irons or ironing boards.
  asks:
    Can I press my shirts there?: No, they have no irons or ironing boards.
    If I bring an iron, is there a board?: No, there are no ironing boards.
    I'll need to get the creases out afterwards.: Unfortunately, they don't have irons or ironing boards.
- title: Does Blue Kettle Laundry pick up?
  body: No, there is no pickup or delivery service.
  asks:
    Will they collect the laundry from my apartment?: No, they have no pickup or delivery service.
    Do I have to fetch my clothes myself?: Yes, there is no delivery service.
    What's the fee for having it brought to me?: Blue Kettle Laundry doesn't offer pickup or delivery.
- title: What happens to clothes left behind?
  body: Forgotten items are kept for 2 weeks and then donated.
  asks:
    I think I left a sweater in a dryer. Would they keep it?: Yes, forgotten items are kept for 2 weeks.
    How long does lost property stay there?: It's kept for 2 weeks and then donated.
    Do they throw out stuff people forget?: No, forgotten items are kept for 2 weeks and then donated.
ordinary:
- My washer broke, where's the closest laundromat?
- Anything near the university?
- Can you give me the cross street?
- Schedule a drop-off for tomorrow at 8.
- It'll be under Tran.
- Is that the only one in the area?
- What's their telephone?
- The landlord said he'd fix it last week and of course he never came, so now I've got a mountain of clothes and need somewhere cheap.
- Could we do Wednesday rather than Tuesday?
- Sure, that works.
- Can you spell the street name?
- What's the ticket number?
- I don't mind about the price.
- Is that in Millbrook?
- Okay thank you, goodbye.
---
domain: garage
entity: Denholm Auto Works
snippets:
- title: How much is an oil change at Denholm Auto Works?
  body: An oil change is $45 for conventional oil and $79 for synthetic.
  asks:
    What do they charge for synthetic?: A synthetic oil change is $79.
    Can I get my oil done for under fifty?: Yes, it's $45 with conventional oil.
    Good. What will fresh oil set me back?: It's $45 for conventional oil and $79 for synthetic.
- title: How long does an oil change take?
  body: Oil changes take 30 to 45 minutes.
  asks:
    Will they have the oil done inside an hour?: Yes, oil changes take 30 to 45 minutes.
    How much time should I allow for the oil?: Allow 30 to 45 minutes.
    Is an oil service an all-day job?: No, it takes 30 to 45 minutes.
- title: Do you offer loaner cars?
  body: Denholm Auto Works does not have loaner cars.
  asks:
    Will they lend me something to drive meanwhile?: No, they don't have loaner cars.
    Is a courtesy vehicle included?: No, Denholm Auto Works doesn't have loaner cars.
    I can't be without wheels, so I'd need a replacement car.: Unfortunately, they don't have loaner cars.
- title: Is there a shuttle?
  body: A free shuttle takes customers anywhere within 5 miles on weekdays.
  asks:
    Could they give me a ride to work?: Yes, on weekdays a free shuttle goes anywhere within 5 miles.
    Do I pay for the lift home?: No, the shuttle is free within 5 miles on weekdays.
    Does the courtesy van run on Saturday?: No, the shuttle runs on weekdays.
- title: Does Denholm Auto Works service electric cars?
  body: The shop works on gas, diesel and hybrid vehicles but not fully electric ones.
  asks:
    Can they look at my hybrid?: Yes, they work on hybrid vehicles.
    Mine is battery only. Will they take it?: No, they don't work on fully electric vehicles.
    What types of engine do they handle?: They work on gas, diesel and hybrid vehicles.
- title: Are repairs under warranty?
  body: Parts and labor are guaranteed for 24 months or 24,000 miles, whichever comes first.
  asks:
    Do they stand behind their work?: Yes, parts and labor are guaranteed for 24 months or 24,000 miles, whichever comes first.
    How long am I covered if the fix fails?: You're covered for 24 months or 24,000 miles, whichever comes first.
    Is the guarantee just on parts?: No, it covers both parts and labor.
- title: Can I supply my own parts?
  body: No, the mechanics will not install customer supplied parts.
  asks:
    I bought brake pads online, will they fit them?: No, they won't install customer supplied parts.
    Do the parts have to come from them?: Yes, they don't install customer supplied parts.
    I already have the alternator and just need it put in.: I'm sorry, their mechanics won't install customer supplied parts.
- title: Is there a diagnostic fee?
  body: Diagnostics cost $95, which is waived if you go ahead with the repair.
  asks:
    My check engine light is on. How much to find out why?: Diagnostics cost $95, waived if you go ahead with the repair.
    Do I still owe for the diagnosis if they fix it?: No, the $95 fee is waived if you go ahead with the repair.
    Will they figure out the problem for free?: Diagnostics are $95, but that's waived if you go ahead with the repair.
- title: Does Denholm Auto Works tow?
  body: Towing is available 24 hours a day through Denholm Auto Works.
  asks:
    The car won't start. Can they come and get it?: Yes, they offer towing 24 hours a day.
    Is the tow truck daytime only?: No, towing is available 24 hours a day.
    When can I call for a recovery truck?: Towing is available 24 hours a day.
- title: What does towing cost?
  body: A tow is $70 for the first 10 miles and $4 for each extra mile.
  asks:
    How much to haul it in from six miles away?: It's $70 for the first 10 miles.
    What's the mileage charge past ten miles?: Each extra mile is $4.
    Is the tow thrown in for nothing?: No, it's $70 for the first 10 miles and $4 for each extra mile.
- title: Do you do body work?
  body: Body work and painting is not done at this garage.
  asks:
    Can they pull a dent out of my door?: No, they don't do body work.
    Would they respray a scratched bumper?: No, this garage doesn't do body work or painting.
    I need some collision damage on the panels fixed too.: Unfortunately, they don't do body work or painting.
- title: Can I drop off my car after hours?
  body: Yes, leave your keys in the drop box next to bay 1.
  asks:
    Can I leave it the night before?: Yes, just leave your keys in the drop box next to bay 1.
    What do I do with the keys if they're closed?: Leave them in the drop box next to bay 1.
    Does someone have to be there when I bring it in?: No, after hours you can leave your keys in the drop box next to bay 1.
- title: Is there a waiting room at Denholm Auto Works?
  body: The waiting room has free coffee, WiFi and a TV.
  asks:
    Can I hang around while they work on it?: Yes, there's a waiting room with free coffee, WiFi and a TV.
    Could I get online while I wait?: Yes, the waiting room has WiFi.
    What's in the customer lounge?: It has free coffee, WiFi and a TV.
- title: Do you offer financing?
  body: Payment plans are not available. The bill is due in full at pickup.
  asks:
    Can I pay in installments?: No, the bill is due in full at pickup.
    When do I have to settle up?: The bill is due in full at pickup.
    Money's tight, do they need it all at once?: Yes, it's due in full at pickup, as they don't offer payment plans.
- title: Does Denholm Auto Works fix motorcycles?
  body: Motorcycles and scooters are not serviced here.
  asks:
    Could they tune up my motorbike?: No, they don't service motorcycles.
    What about a Vespa?: No, they don't service scooters.
    My partner rides a Harley and it needs work too.: Unfortunately, Denholm Auto Works doesn't service motorcycles.
- title: When are inspections done?
  body: State inspections are done Monday to Friday from 8:30 to 3:30.
  asks:
    Do they inspect cars on weekends?: No, state inspections are done Monday to Friday.
    How late in the day do they do the state test?: Inspections are done until 3:30, Monday to Friday.
    My sticker is expiring. Can they do the inspection?: Yes, they do state inspections Monday to Friday from 8:30 to 3:30.
ordinary:
- I need a mechanic in the south end.
- Can they fit me in on the 9th?
- It's a 2016 Corolla.
- Book me an oil change for Monday at 10.
- Where exactly are they located?
- Any moderately priced garages?
- Could you push my appointment back an hour?
- It started making this noise on the highway and my brother says ignore it but I'd rather not, can you find a shop near Oakfield?
- What's the next available slot?
- Give me their number, please.
- Yep, confirm it.
- Who else is around there?
- The plate is KLM 4471.
- Will you give me a confirmation code?
- Appreciate the help.
---
domain: coworking
entity: Foundry Loft Workspace
snippets:
- title: How much is a hot desk at Foundry Loft Workspace?
  body: A hot desk is $25 a day or $240 a month.
  asks:
    What's the daily rate for a seat in the open area?: A hot desk is $25 a day.
    Is there a monthly price for flexible seating?: Yes, a hot desk is $240 a month.
    Could I work there for a day for $15?: No, a hot desk is $25 a day.
- title: Can I get in 24 hours?
  body: Monthly members have 24/7 keycard access. Day pass users can stay from 8am to 6pm.
  asks:
    I work nights. Could I come in at 2am?: Yes, if you're a monthly member, as they have 24/7 keycard access.
    When do day visitors have to leave?: Day pass users can stay until 6pm.
    Does a day pass get me round the clock entry?: No, day pass users can stay from 8am to 6pm.
- title: Are there meeting rooms?
  body: Foundry Loft Workspace has 3 meeting rooms, seating 4, 8 and 16.
  asks:
    Is there a room big enough for twelve?: Yes, their largest meeting room seats 16.
    How many conference rooms are there?: There are 3 meeting rooms, seating 4, 8 and 16.
    Could I seat 25 people in a boardroom there?: No, the largest meeting room seats 16.
- title: What do meeting rooms cost?
  body: Members get 5 free meeting room hours a month, then it is $20 per hour.
  asks:
    Is conference time included in membership?: Members get 5 free hours a month, and then it's $20 per hour.
    What if I go over my room allowance?: After your 5 free hours, it is $20 per hour.
    Do members get unlimited boardroom use?: No, they get 5 free hours a month and then pay $20 per hour.
- title: Are there phone booths?
  body: There are six soundproof phone booths, first come first served.
  asks:
    Where can I take a private call?: There are six soundproof phone booths, first come first served.
    Do the call pods need reserving?: No, they are first come first served.
    I'm on video calls a lot. Will people overhear me in the booths?: The phone booths are soundproof.
- title: How fast is the internet at Foundry Loft Workspace?
  body: The internet is 1 Gbps fiber, with both WiFi and ethernet.
  asks:
    I upload huge files. What's the bandwidth like?: They have 1 Gbps fiber internet.
    Can I use a wired connection?: Yes, they have ethernet as well as WiFi.
    Is it wireless only?: No, they offer both WiFi and ethernet.
- title: Can I bring my dog?
  body: Dogs are not permitted at Foundry Loft Workspace.
  asks:
    Is it a pup friendly office?: No, dogs aren't permitted.
    Does my terrier have to stay home?: Yes, dogs are not permitted there.
    My spaniel would just sleep under the desk.: I'm sorry, Foundry Loft Workspace doesn't permit dogs.
- title: Can I receive mail there?
  body: A business mailing address is available for $35 per month.
  asks:
    Could my company's post be sent to them?: Yes, a business mailing address is $35 per month.
    Is mail handling free?: No, a business mailing address costs $35 per month.
    What's the cost of a virtual address?: A business mailing address is $35 per month.
- title: Is there a kitchen?
  body: The shared kitchen have a fridge, microwave and dishwasher. There is no stove.
  asks:
    Can I heat up my lunch?: Yes, the shared kitchen has a microwave.
    Is there a hob to cook on?: No, the kitchen has no stove.
    What appliances do they have?: The shared kitchen has a fridge, microwave and dishwasher.
- title: Does Foundry Loft Workspace have showers?
  body: No, the building has no showers.
  asks:
    Can I rinse off after my morning run?: No, the building has no showers.
    Any shower facilities?: No, they don't have showers.
    I'll be sweaty from cycling in, so where do I shower?: Unfortunately, there are no showers in the building.
- title: Is there bike storage?
  body: Bikes can be kept in a locked room in the basement.
  asks:
    Where do I put my bicycle?: You can keep it in a locked room in the basement.
    Would I have to chain my bike up outside?: No, bikes can be kept in a locked room in the basement.
    Is cycle parking secure?: Yes, bikes are kept in a locked basement room.
- title: Is there car parking at Foundry Loft Workspace?
  body: There is no car parking on site.
  asks:
    Do they have a lot for drivers?: No, there's no car parking on site.
    Can I leave my car at the building?: No, they have no on-site car parking.
    How much is a parking space?: Foundry Loft Workspace has no car parking on site.
- title: Is there a minimum contract?
  body: There is no minimum term, all plans are month to month.
  asks:
    Am I locked in for a year?: No, all plans are month to month.
    Can I sign up for only one month?: Yes, there's no minimum term and plans are month to month.
    How long a commitment do they want?: There is no minimum term, as all plans are month to month.
- title: Can I bring guests?
  body: Members may host 2 guests for up to 3 hours. Guests must sign in at reception.
  asks:
    Can a client drop by to see me?: Yes, members may host 2 guests for up to 3 hours.
    Do visitors need to register?: Yes, guests must sign in at reception.
    Could my colleague sit with me all day as a visitor?: No, guests can stay for up to 3 hours.
- title: Are monitors provided?
  body: Monitors are not provided, but you can bring your own.
  asks:
    Can I borrow a second screen?: No, monitors aren't provided, but you can bring your own.
    Is it okay to set up my own display?: Yes, you can bring your own monitor.
    Do the desks come with screens?: No, they don't provide monitors.
- title: Does Foundry Loft Workspace offer a free trial?
  body: Yes, first time visitors get one free trial day.
  asks:
    Can I test the place before paying?: Yes, first time visitors get one free trial day.
    How long is the tryout?: The free trial is one day.
    Will I be charged on my very first visit?: First time visitors get one free trial day.
ordinary:
- I'm looking for a shared office near the harbor.
- Is a desk available this Thursday?
- Reserve the small room for 1pm, four people.
- What's the full address?
- Are there any in a lower price bracket?
- I've been working from my kitchen for two years and I'm going a bit mad, so what have you got in the centre?
- Can you switch it to the following week?
- The company name is Pellam Design.
- Which part of the city is Foundry Loft in?
- Please cancel that.
- How many options are there altogether?
- Could you text me the reference?
- Either is fine with me.
- Do you have a phone number on file for them?
- Brilliant, thanks.
