# Model-written training text. The businesses and their facts are invented.
---
domain: gym
entity: Copperline Athletic Club
snippets:
- title: Does Copperline Athletic Club have a swimming pool?
  body: Copperline Athletic Club has a heated indoor pool with 6 lanes.
  asks:
    Can I swim laps there?: Yes, they have a heated indoor pool with 6 lanes.
    That's close to my office. Is their pool outdoors?: No, it is a heated indoor pool.
    How many lanes have they got for swimmers?: The pool has 6 lanes.
- title: What are the pool hours?
  body: The pool is open Monday-Friday 6am-8pm and Saturday-Sunday 8am-4pm.
  asks:
    How early can I get in the water on a Wednesday?: The pool opens at 6am on Wednesdays.
    Could I go for a swim at 6pm on Sunday?: No, the pool closes at 4pm on Sundays.
    Great, and when is swimming available?: The pool is open 6am-8pm Monday to Friday and 8am-4pm on weekends.
- title: Is there a steam room?
  body: There is no steam room at this gym.
  asks:
    I like a good steam after lifting. Can I get one there?: No, there is no steam room at this gym.
    Does Copperline come with a steam bath?: No, Copperline doesn't have a steam room.
    Tell me about their steam room.: Unfortunately, they don't have a steam room.
- title: Are towels provided at Copperline Athletic Club?
  body: Towels are provided free of charge at the front desk.
  asks:
    Do I need to bring my own towel?: No, towels are provided for free at the front desk.
    Hmm, okay. Will they charge me for a towel?: No, towels are free of charge.
    Where do I grab something to dry off with?: You can get a free towel at the front desk.
- title: Are there lockers?
  body: Yes, day lockers are in both changing rooms. You must bring your own padlock.
  asks:
    Is there somewhere secure for my bag while I train?: Yes, there are day lockers in both changing rooms, but you must bring your own padlock.
    Do they supply the locks?: No, you must bring your own padlock.
    Where would I leave my wallet and keys?: There are day lockers in both changing rooms. You'll need your own padlock.
- title: How much is a day pass?
  body: A day pass costs $18 for adults and $12 for students with ID.
  asks:
    I'm only in town for one day, what would a single visit run me?: A day pass is $18 for adults, or $12 for students with ID.
    Is dropping in any cheaper for a college student?: Yes, students with ID pay $12 for a day pass instead of $18.
    What's the adult drop-in rate at Copperline?: Adults pay $18 for a day pass.
- title: Does Copperline Athletic Club charge a joining fee?
  body: No, Copperline Athletic Club does not charge a joining fee.
  asks:
    Is there an initiation charge?: No, they don't charge a joining fee.
    Can I become a member without paying an enrollment fee?: Yes, there is no joining fee.
    My last gym hit me with a big sign-up cost. How much is theirs?: Copperline Athletic Club doesn't charge a joining fee.
- title: How do I cancel my membership?
  body: Memberships can be cancelled in writing with 30 days notice.
  asks:
    What if I decide to quit after a few months?: You can cancel your membership in writing with 30 days notice.
    How much warning do they need to end a contract?: They need 30 days notice in writing.
    Before I commit, am I able to get out of the membership later?: Yes, you can cancel in writing with 30 days notice.
- title: Can I freeze my membership?
  body: Membership cannot be frozen or paused for any reason.
  asks:
    I travel all summer. Can I put my plan on hold?: No, memberships can't be frozen or paused for any reason.
    Would they suspend my account for a bit if I got injured?: No, they don't pause memberships for any reason.
    How long can I take a break from my membership?: Unfortunately, memberships cannot be frozen or paused.
- title: What classes does Copperline Athletic Club offer?
  body: The classes offered are yoga, spin, boxing and Pilates.
  asks:
    Do they teach Zumba?: No, the classes they offer are yoga, spin, boxing and Pilates.
    Nice. I'm hoping they do indoor cycling sessions.: Yes, they offer spin classes.
    What kind of group workouts could I join?: They offer yoga, spin, boxing and Pilates.
- title: Is childcare available?
  body: Childcare is not offered at Copperline Athletic Club.
  asks:
    Can someone watch my toddler while I exercise?: No, they don't offer childcare.
    Is there a creche?: No, childcare isn't offered at Copperline Athletic Club.
    I'd need babysitting during my workouts.: I'm sorry, but this gym doesn't offer childcare.
- title: What is the minimum age at Copperline Athletic Club?
  body: Members must be at least 14. Anyone under 16 have to be with an adult.
  asks:
    Can my 12 year old join too?: No, members must be at least 14.
    How old do you have to be to work out there?: You must be at least 14, and anyone under 16 has to be with an adult.
    My son is 15, could he go by himself?: No, anyone under 16 has to be with an adult.
- title: Do you have personal trainers?
  body: Certified personal trainers are available by appointment.
  asks:
    I'm a beginner and would like one-on-one coaching. Possible?: Yes, certified personal trainers are available by appointment.
    Are their trainers qualified?: Yes, their personal trainers are certified.
    Do I have to schedule ahead to work with a trainer?: Yes, personal trainers are available by appointment.
- title: What does personal training cost?
  body: Personal training is $55 per hour, or $480 for a pack of 10 sessions.
  asks:
    And what's the hourly rate for a coach?: Personal training is $55 per hour.
    Do they sell trainer sessions in a bundle?: Yes, a pack of 10 sessions is $480.
    Is working with a trainer free?: No, it costs $55 per hour, or $480 for 10 sessions.
- title: Can I film my workout?
  body: Filming and photography are not permitted on the gym floor.
  asks:
    Am I okay to record my squats on my phone?: No, filming isn't permitted on the gym floor.
    Are cameras banned in the workout area?: Yes, filming and photography are not permitted on the gym floor.
    What's their rule on selfies?: Photography and filming aren't permitted on the gym floor.
- title: Is there parking at Copperline Athletic Club?
  body: Members park free for 2 hours in the garage under the building.
  asks:
    I'll be driving over. Where does the car go?: Members can park free for 2 hours in the garage under the building.
    How long can I leave my car without paying?: Members get 2 hours of free parking.
    Does the club have its own garage?: There is a garage under the building where members park free for 2 hours.
ordinary:
- I'm looking for a gym on the north side, nothing too pricey.
- What's the phone number for Copperline?
- Can you book me an induction on Thursday at 6pm?
- Which neighborhood is that one in?
- Are there any other gyms nearby you'd suggest?
- Just me, no one else.
- Is there a spot left in Saturday's 9am slot?
- Could you move that to Friday instead?
- So my sister keeps telling me I need to get back in shape and I suppose she's right, can you find me something downtown?
- May I have the confirmation number?
- Yes please, go ahead.
- What price range is it in?
- Hi there, can you help me out?
- Could you repeat the zip code?
- That's everything, thanks a lot.
---
domain: salon
entity: Juniper & Comb
snippets:
- title: Does Juniper & Comb take walk-ins?
  body: Juniper & Comb does not accept walk-ins. All services are by appointment only.
  asks:
    Can I just show up and wait for a chair?: No, they don't accept walk-ins.
    Is an appointment really necessary?: Yes, all services are by appointment only.
    I'd rather pop in whenever I'm passing by.: Unfortunately, Juniper & Comb is by appointment only.
- title: Do you color hair?
  body: The salon offers full color, highlights and balayage.
  asks:
    I'm thinking about balayage, do they do that?: Yes, they offer balayage.
    What dye services are there?: They offer full color, highlights and balayage.
    Oh good. Could I get some highlights put in as well?: Yes, the salon offers highlights.
- title: How much does coloring cost?
  body: Full color starts at $85 and highlights start at $120.
  asks:
    What would I pay to dye my whole head?: Full color starts at $85.
    Can I get highlights for under $100?: No, highlights start at $120.
    Give me an idea of their color prices.: Full color starts at $85, and highlights start at $120.
- title: Is a patch test required?
  body: A patch test is needed 48 hours before any color service.
  asks:
    Can I skip the allergy test for the dye?: No, a patch test is needed 48 hours before any color service.
    How far ahead is the skin test done?: The patch test is needed 48 hours before your color service.
    Do they check for reactions before coloring?: Yes, they require a patch test 48 hours beforehand.
- title: Does Juniper & Comb cut children's hair?
  body: Yes, kids cuts are available for ages 3 to 12 and cost $22.
  asks:
    Would they give my six year old a trim?: Yes, they do kids cuts for ages 3 to 12.
    How much for a child's haircut?: A kids cut costs $22.
    What's the youngest they'll take for a cut?: Kids cuts are available from age 3.
- title: Can I get my nails done?
  body: Nail services are not available at Juniper & Comb.
  asks:
    While I'm there, could I get a manicure?: No, they don't offer nail services.
    Do they do pedicures?: No, nail services aren't available at Juniper & Comb.
    I'd also like a set of acrylics.: I'm sorry, but this salon doesn't offer nail services.
- title: What is the cancellation policy?
  body: Cancellations with less than 24 hours notice are charged 50% of the service price.
  asks:
    What happens if I call it off the same morning?: With less than 24 hours notice, you're charged 50% of the service price.
    Is it free to back out at the last minute?: No, they charge 50% of the service price with less than 24 hours notice.
    My schedule is shaky. Is there a late cancellation penalty?: Yes, it's 50% of the service price if you give less than 24 hours notice.
- title: What payment methods does Juniper & Comb accept?
  body: Juniper & Comb accepts cash, Visa, Mastercard and Apple Pay.
  asks:
    Will my Amex work there?: No, they accept cash, Visa, Mastercard and Apple Pay.
    Can I tap with Apple Pay?: Yes, they accept Apple Pay.
    How can I settle the bill?: You can pay with cash, Visa, Mastercard or Apple Pay.
- title: Can I tip by card?
  body: Tips cannot be added to a card, they are cash only.
  asks:
    Can the gratuity go on my Visa?: No, tips are cash only.
    Should I bring cash to tip my stylist?: Yes, tips are cash only and can't be added to a card.
    How do they handle gratuities?: Tips are cash only and cannot be added to a card.
- title: Is the salon wheelchair accessible?
  body: The salon is on the second floor with no elevator and is not wheelchair accessible.
  asks:
    My mother uses a wheelchair, will she be able to get in?: No, the salon isn't wheelchair accessible.
    Is there a lift?: No, it's on the second floor with no elevator.
    Is it at street level? I struggle with stairs.: No, the salon is on the second floor and there is no elevator.
- title: Does Juniper & Comb do bridal hair?
  body: Bridal styling is offered in the salon or at your venue within 20 miles.
  asks:
    I'm getting married in June! Can they do my hair for it?: Yes, they offer bridal styling in the salon or at your venue within 20 miles.
    How far will they travel for a wedding?: They'll come to your venue within 20 miles.
    Does the bride have to come to them?: No, they can also do bridal styling at your venue within 20 miles.
- title: Are drinks served?
  body: Clients get complimentary tea, coffee or sparkling water.
  asks:
    Do I have to pay for a coffee while I'm there?: No, coffee is complimentary for clients.
    What refreshments do they hand out?: They offer complimentary tea, coffee or sparkling water.
    Lovely. Any chance of a cup of tea in the chair?: Yes, clients get complimentary tea.
- title: What are the hours of Juniper & Comb?
  body: Open Tuesday to Friday 10:00 am to 7:00 pm and Saturday 9:00 am to 5:00 pm. Closed Sunday and Monday.
  asks:
    Do they work Mondays?: No, they are closed on Sunday and Monday.
    How late do they stay open on Thursdays?: They're open until 7:00 pm on Thursdays.
    When do the doors open on Saturday?: They open at 9:00 am on Saturday.
- title: Do you have stylists for curly hair?
  body: Two of the stylist is trained in curly and textured hair.
  asks:
    I have tight coils. Does anyone there know how to handle them?: Yes, two of the stylists are trained in curly and textured hair.
    How many curl specialists work there?: Two of their stylists are trained in curly and textured hair.
    I need somebody experienced with textured hair.: They have two stylists trained in curly and textured hair.
- title: Does Juniper & Comb fit extensions?
  body: No, hair extensions are not sold or fitted here.
  asks:
    Can I get tape-ins there?: No, they don't sell or fit hair extensions.
    If I bring my own extensions will they put them in?: No, they don't fit hair extensions.
    What do extensions go for?: Juniper & Comb doesn't sell or fit hair extensions.
- title: Are the products cruelty free?
  body: All products used at the salon are vegan and cruelty free.
  asks:
    Is their shampoo tested on animals?: No, all of their products are cruelty free.
    It matters to me that they use vegan stuff. Do they?: Yes, all products used at the salon are vegan.
    What sort of products go on my hair?: They use only vegan and cruelty free products.
ordinary:
- I need a hair salon somewhere near the city centre.
- Do they have anything free next Wednesday afternoon?
- Put it under the name Marisol Vega.
- What street are they on?
- Is there a cheaper one in the same area?
- Please cancel my Friday appointment.
- Would 2:30 work instead?
- Which of those three would you pick?
- I just moved here and my hair is a disaster after all the packing, so anywhere on the west side would do really.
- Can I get their number and postcode?
- No, that won't be necessary.
- Book a cut for two people on Saturday at 11.
- Did the booking go through?
- Good morning!
- Perfect, you've been a great help.
---
domain: spa
entity: Stillwater Cedar Spa
snippets:
- title: Does Stillwater Cedar Spa have a hot tub?
  body: There are two outdoor hot tubs on the roof deck.
  asks:
    Is there a jacuzzi I can soak in?: Yes, there are two outdoor hot tubs on the roof deck.
    Are the whirlpools inside?: No, the two hot tubs are outdoors on the roof deck.
    Sounds relaxing. Where are the hot tubs?: They're outdoors on the roof deck.
- title: Is there a fee for the hot tubs?
  body: Hot tub use is free with any treatment, otherwise it is $30 per person.
  asks:
    Do I pay extra for the jacuzzi if I'm getting a massage?: No, hot tub use is free with any treatment.
    How much just to soak, with no treatment?: Without a treatment, the hot tubs are $30 per person.
    Is the hot tub complimentary?: It's free with any treatment, and $30 per person otherwise.
- title: What massages do you offer?
  body: Stillwater Cedar Spa offers Swedish, deep tissue and hot stone massage.
  asks:
    Can I get a Thai massage?: No, they offer Swedish, deep tissue and hot stone massage.
    My shoulders are in knots, do they do deep tissue?: Yes, they offer deep tissue massage.
    Which styles of massage can I choose from?: You can choose Swedish, deep tissue or hot stone.
- title: Can couples be treated together?
  body: Yes, there is one couples suite with side by side tables.
  asks:
    Could my husband and I be in the same room?: Yes, they have a couples suite with side by side tables.
    It's our anniversary, is there anything set up for two?: Yes, there is a couples suite with side by side tables.
    How many double rooms does the spa have?: They have one couples suite.
- title: Are children allowed at Stillwater Cedar Spa?
  body: Guests under 18 are not allowed at Stillwater Cedar Spa.
  asks:
    Can my teenage daughter come? She's 16.: No, guests under 18 aren't allowed.
    Is it adults only?: Yes, guests under 18 are not allowed.
    What's the age limit?: Guests must be at least 18.
- title: Are robes provided?
  body: A robe and slippers are provided to every guest at no cost.
  asks:
    Should I pack a dressing gown?: No, every guest is given a robe and slippers at no cost.
    Do they give you something for your feet?: Yes, slippers are provided at no cost.
    What's the charge to borrow a bathrobe?: Robes are provided at no cost.
- title: How early should I arrive?
  body: Please arrive 20 minutes before your treatment to fill out the forms.
  asks:
    Do I need to get there ahead of time?: Yes, please arrive 20 minutes before your treatment to fill out the forms.
    Okay. When do they want me to check in?: They ask you to arrive 20 minutes before your treatment.
    Is turning up right on the dot okay?: They ask that you arrive 20 minutes early to fill out the forms.
- title: Can I use my phone at Stillwater Cedar Spa?
  body: Phones are not allowed past the changing rooms.
  asks:
    I'm on call that day, can I keep my cell with me?: No, phones aren't allowed past the changing rooms.
    Do I have to leave my mobile behind?: Yes, phones are not allowed past the changing rooms.
    What's the policy on smartphones?: Phones aren't allowed past the changing rooms.
- title: Do you sell gift cards?
  body: Gift cards are sold in amounts from $25 to $500.
  asks:
    Can I buy a voucher for my mom?: Yes, they sell gift cards from $25 to $500.
    What's the smallest gift certificate they do?: Gift cards start at $25.
    Could I load $800 on one gift card?: No, gift cards go up to $500.
- title: Do gift cards expire?
  body: Stillwater Cedar Spa gift cards never expire.
  asks:
    I found a voucher from three years ago. Is it too old?: No, their gift cards never expire.
    How long does she have to use the certificate?: Their gift cards never expire.
    Will a gift card still be good next year?: Yes, their gift cards never expire.
- title: Is food available at the spa?
  body: No food is served at the spa.
  asks:
    Can we get lunch between treatments?: No, the spa doesn't serve food.
    I might get peckish, do they have snacks?: No, they don't serve any food.
    What is there to eat at Stillwater?: Unfortunately, no food is served at the spa.
- title: Can I bring alcohol?
  body: Alcohol is not permit anywhere on the premises.
  asks:
    We'd like to bring a bottle of champagne, is that alright?: No, alcohol isn't permitted anywhere on the premises.
    Is it a dry venue?: Yes, alcohol is not permitted anywhere on the premises.
    I was picturing a glass of wine on the deck.: I'm sorry, alcohol isn't permitted anywhere on the premises.
- title: How long does a facial take at Stillwater Cedar Spa?
  body: The express facial takes 30 minutes and the signature facial takes 75 minutes.
  asks:
    Could I fit a facial into an hour's lunch break?: The express facial takes 30 minutes, while the signature facial takes 75 minutes.
    What's the length of the signature one?: The signature facial takes 75 minutes.
    How quick is their shortest facial?: The express facial takes 30 minutes.
- title: Can I choose a male or female therapist?
  body: You may request a male or female therapist when you book.
  asks:
    I'd be more comfortable with a woman doing the massage. Can I ask for that?: Yes, you can request a female therapist when you book.
    Do I get a say in the masseur's gender?: Yes, you may request a male or female therapist when booking.
    When should I mention that I prefer a man?: You can request a male therapist when you book.
- title: Is gratuity included?
  body: Gratuity is not included in treatment prices.
  asks:
    Does the price cover the tip?: No, gratuity isn't included in treatment prices.
    Is tipping separate?: Yes, gratuity is not included in the price.
    Just so I can budget, is the tip built in already?: No, their treatment prices don't include gratuity.
- title: When is the sauna open at Stillwater Cedar Spa?
  body: The sauna is open daily from 11 AM to 9 PM.
  asks:
    Can I use the sauna at nine in the morning?: No, the sauna opens at 11 AM.
    When do they shut the sauna down for the night?: The sauna closes at 9 PM.
    Is the sauna running on Sundays?: Yes, it's open daily from 11 AM to 9 PM.
ordinary:
- Find me an upscale day spa, please.
- Is that in the east part of town?
- Reserve two spots for the 14th at 3pm.
- How many spas did you find?
- Could you check Sunday then?
- What's the address so I can put it in my GPS?
- It's been such a long month at work and my friend and I have been promising ourselves a day off forever, so what do you recommend?
- Actually make it three people.
- Any area is fine.
- Can you read that reference back to me?
- Hmm, what else is there?
- Is it considered expensive or moderate?
- My number is 555-0142.
- Not yet, I'm only looking for now.
- Thanks, bye.
---
domain: library
entity: Marlow Street Library
snippets:
- title: How do I get a card at Marlow Street Library?
  body: Bring a photo ID and proof of address to the front desk. The card is free.
  asks:
    What documents do I need to become a member?: You need a photo ID and proof of address.
    Does it cost anything to register?: No, the card is free.
    Is my passport alone enough to sign up?: You need to bring proof of address as well as a photo ID.
- title: How long can I borrow items?
  body: Books are loaned for 21 days and DVDs for 7 days.
  asks:
    When would a novel be due back?: Books are loaned for 21 days.
    Can I hang on to a movie for two weeks?: No, DVDs are loaned for 7 days.
    What's the checkout period?: It's 21 days for books and 7 days for DVDs.
- title: How many items can I borrow?
  body: Up to 15 items can be checked out at one time.
  asks:
    Is there a cap on how much I take home?: Yes, you can check out up to 15 items at a time.
    My kids read a ton. Could we get 20 books on my card?: No, the limit is 15 items at one time.
    What's the most I can have out at once?: You can have up to 15 items out at once.
- title: Does Marlow Street Library charge late fees?
  body: Marlow Street Library does not charge late fees.
  asks:
    Will I be fined if I'm overdue?: No, they don't charge late fees.
    I'm forgetful. What's the daily penalty for a late return?: There are no late fees at Marlow Street Library.
    Are they one of those fine-free libraries?: Yes, they don't charge late fees.
- title: Are there public computers?
  body: There are 12 public computers on the first floor.
  asks:
    My laptop died, do they have a PC I can use?: Yes, there are 12 public computers on the first floor.
    Where are the desktops?: The public computers are on the first floor.
    How many workstations are open to visitors?: They have 12 public computers.
- title: Is there a time limit on computers?
  body: Computer sessions are limited to 90 minutes per day.
  asks:
    Can I stay on a PC all afternoon?: No, computer sessions are limited to 90 minutes per day.
    How long do I get on one of their machines?: You get up to 90 minutes per day.
    Would an hour on the computer be allowed?: Yes, sessions can be up to 90 minutes per day.
- title: What does printing cost at Marlow Street Library?
  body: Printing is 10 cents a page for black and white and 50 cents for color.
  asks:
    Can I print for free?: No, it's 10 cents a page for black and white and 50 cents for color.
    How much is a color page?: Color printing is 50 cents a page.
    I need to run off my resume in black and white, what will that be?: Black and white printing is 10 cents a page.
- title: Can I send a fax?
  body: The library has no fax machine.
  asks:
    I have a form that must be faxed. Can they do it?: No, the library doesn't have a fax machine.
    Is faxing available?: No, they have no fax machine.
    Where's their fax?: Unfortunately, the library has no fax machine.
- title: Can I eat in the library?
  body: Food is not allowed, but drinks with a lid are fine.
  asks:
    May I bring my coffee in?: Yes, as long as it has a lid.
    Is it okay to have a sandwich while I study?: No, food isn't allowed.
    What are the rules on snacks and beverages?: Food is not allowed, but drinks with a lid are fine.
- title: Does Marlow Street Library have study rooms?
  body: Yes, there are 4 study rooms that each seat up to 6 people.
  asks:
    Is there a private space for a group project?: Yes, they have 4 study rooms that each seat up to 6 people.
    Would eight of us fit in one study room?: No, each room seats up to 6 people.
    How big are the group rooms?: Each study room seats up to 6 people.
- title: When is story time?
  body: Story time is on Tuesdays and Saturdays from 10:30 to 11:15 am.
  asks:
    Do they read to little kids on the weekend?: Yes, there's story time on Saturdays from 10:30 to 11:15 am.
    What time does the children's reading wrap up?: Story time ends at 11:15 am.
    Cute! Is there a story session on Thursdays?: No, story time is on Tuesdays and Saturdays.
- title: Can I return books after hours?
  body: A book drop by the side door is open 24 hours.
  asks:
    I work late. Can I bring things back when they're closed?: Yes, the book drop by the side door is open 24 hours.
    Where's the return slot?: The book drop is by the side door.
    Do I have to go inside to hand my books in?: No, you can use the 24 hour book drop by the side door.
- title: Does Marlow Street Library accept donated books?
  body: The library do not take book donations at this time.
  asks:
    I've got boxes of old paperbacks, would they want them?: No, they aren't taking book donations at this time.
    Can I give them my used textbooks?: No, the library doesn't take book donations at this time.
    How do I donate some novels?: Unfortunately, they don't take book donations at this time.
- title: Is the library open on Sunday?
  body: No, Marlow Street Library is closed on Sundays and public holidays.
  asks:
    Could I go on a bank holiday?: No, they're closed on public holidays.
    Do they shut on Sundays?: Yes, they are closed on Sundays.
    Sunday is my only day off, so I hope they're open then.: I'm sorry, Marlow Street Library is closed on Sundays.
- title: Is there WiFi?
  body: Free WiFi is available throughout the building and no password is needed.
  asks:
    Can I get online with my tablet?: Yes, there's free WiFi throughout the building.
    What's the wireless password?: No password is needed for the WiFi.
    Is internet access a paid thing there?: No, the WiFi is free.
- title: Are dogs allowed in Marlow Street Library?
  body: Pets are not allowed inside. Only service animals may enter.
  asks:
    Can my beagle come in with me?: No, pets aren't allowed inside, only service animals.
    I use a guide dog, is that a problem?: No, service animals may enter.
    What's their stance on animals?: Pets aren't allowed inside, but service animals may enter.
ordinary:
- Where's the nearest library to Fenwick Road?
- Is there a branch in the south?
- Can you reserve a room for me on Monday from 2 to 4?
- I'd like their phone number.
- What was the name of it again?
- Try 4 o'clock if that's taken.
- Do you have any other branches listed?
- The card number is 20447 118.
- I haven't set foot in a library since school, funnily enough, but my grandson is visiting so I'd like one near the river.
- What district is it in?
- Yes, that's the one.
- Can you send me the booking reference?
- Hello, I need some information about a place called Marlow Street Library.
- And the postal code?
- No, nothing else today.
---
domain: supermarket
entity: Harlan's Fresh Market
snippets:
- title: Does Harlan's Fresh Market deliver?
  body: Harlan's Fresh Market delivers within 8 miles of the store.
  asks:
    Can they bring groceries to my house?: Yes, they deliver within 8 miles of the store.
    I live about 12 miles out, am I in range?: No, they deliver within 8 miles of the store.
    How far do their vans go?: They deliver within 8 miles of the store.
- title: How much is delivery?
  body: Delivery is $6.95, or free on orders over $75.
  asks:
    What do they charge to drop it off at my door?: Delivery is $6.95, or free on orders over $75.
    Would I pay for delivery on a $100 shop?: No, delivery is free on orders over $75.
    How much must I spend to get it brought for nothing?: Delivery is free on orders over $75.
- title: What are the delivery hours?
  body: Deliveries run 9am to 8pm on weekdays and 10am to 3pm on Saturday. There are none on Sunday.
  asks:
    Do the drivers go out on Sundays?: No, there are no deliveries on Sunday.
    What's the latest they deliver during the week?: Weekday deliveries run until 8pm.
    And what's the Saturday window for drop-offs?: Saturday deliveries run from 10am to 3pm.
- title: Is there a bakery at Harlan's Fresh Market?
  body: Yes, the in-store bakery bakes bread and pastries every morning.
  asks:
    Can I get fresh bread there?: Yes, their in-store bakery bakes bread every morning.
    How often do they bake?: They bake bread and pastries every morning.
    Are the pastries made off site?: No, they're baked in the store every morning.
- title: Do you sell alcohol?
  body: Beer and wine are sold, but not spirits.
  asks:
    Could I pick up a bottle of vodka?: No, they sell beer and wine but not spirits.
    Do they stock wine?: Yes, they sell wine.
    What kind of booze do they carry?: They carry beer and wine, but not spirits.
- title: Are bags free?
  body: Paper bags cost 15 cents each. Plastic bags are not offered.
  asks:
    Will I be charged if I forget my tote?: Paper bags cost 15 cents each.
    Do they have plastic carriers?: No, they only offer paper bags, at 15 cents each.
    How much is a paper sack?: Paper bags are 15 cents each.
- title: Does Harlan's Fresh Market have self checkout?
  body: There is no self checkout at Harlan's Fresh Market.
  asks:
    Can I scan my own items?: No, there is no self checkout.
    I prefer the self-service tills, do they have them?: No, they don't have self checkout.
    How many DIY registers are there?: Harlan's Fresh Market doesn't have self checkout.
- title: Can I pay by check?
  body: Personal checks are not accepted.
  asks:
    I still use a checkbook. Is that alright with them?: No, they don't accept personal checks.
    Will the cashier take a cheque?: No, personal checks aren't accepted.
    Who do I make the check out to?: Unfortunately, they don't accept personal checks.
- title: Is there a senior discount at Harlan's Fresh Market?
  body: Shoppers 62 and older get 10% off on Wednesdays.
  asks:
    Do retirees get a break on prices?: Shoppers 62 and older get 10% off on Wednesdays.
    Is the senior deal good every day?: No, the 10% senior discount is on Wednesdays.
    I'm 58, do I qualify for the older shoppers' rate?: No, it's for shoppers 62 and older.
- title: Do you carry gluten free products?
  body: Gluten free bread, pasta and cereal is found in aisle 7.
  asks:
    My son is celiac. Will I find pasta he can eat?: Yes, gluten free pasta is in aisle 7.
    Where do they keep the gluten free things?: Gluten free bread, pasta and cereal are in aisle 7.
    Any breakfast cereal without gluten?: Yes, you'll find gluten free cereal in aisle 7.
- title: Is there a fish counter?
  body: The store has no fresh fish counter, only frozen seafood.
  asks:
    Can I buy fresh salmon from a fishmonger there?: No, they have no fresh fish counter, only frozen seafood.
    Do they have any seafood at all?: Yes, but only frozen seafood.
    Is all their fish frozen?: Yes, they only have frozen seafood.
- title: Does Harlan's Fresh Market have mobility scooters?
  body: Three electric carts are kept at the main entrance for shoppers to use for free.
  asks:
    I can't walk far. Is there something I can ride around the store?: Yes, there are three free electric carts at the main entrance.
    Is there a rental fee for the motorized carts?: No, the electric carts are free to use.
    Where would my dad find a scooter?: The electric carts are kept at the main entrance.
- title: Can I return groceries?
  body: Unopened items can be returned within 14 days with a receipt.
  asks:
    What if I buy the wrong thing?: You can return unopened items within 14 days with a receipt.
    Do I need proof of purchase to take something back?: Yes, you need a receipt to return unopened items within 14 days.
    How long is the window for bringing stuff back?: You have 14 days for unopened items with a receipt.
- title: Does Harlan's Fresh Market price match?
  body: No, the store does not match competitor prices.
  asks:
    If it's cheaper across the street will they honor that?: No, they don't match competitor prices.
    Can I show another store's flyer to get the same deal?: No, the store doesn't match competitor prices.
    Explain their price matching to me.: Harlan's Fresh Market does not match competitor prices.
- title: Is there an ATM?
  body: An ATM is next to the customer service desk and charges $2.50 per withdrawal.
  asks:
    Can I take out cash there?: Yes, there's an ATM next to the customer service desk for $2.50 per withdrawal.
    Is the cash machine free?: No, it charges $2.50 per withdrawal.
    Whereabouts is the cashpoint?: The ATM is next to the customer service desk.
- title: Can I charge my electric car at Harlan's Fresh Market?
  body: The parking lot does not have EV chargers.
  asks:
    Could I plug in my car while I shop?: No, their parking lot doesn't have EV chargers.
    Any charging stations in the lot?: No, there are no EV chargers in the lot.
    My battery will be low by then, so I'll need a charge point.: Unfortunately, their parking lot has no EV chargers.
ordinary:
- Is there a supermarket in Eastgate?
- I'd like to place an order for pickup tomorrow.
- Add two dozen eggs and a gallon of milk.
- What's their address?
- Could you find me a budget one instead?
- Has my order been confirmed?
- Change the pickup to 5:15, would you?
- We've got the in-laws arriving on Friday and there's nothing in the fridge, so what grocery stores do you have near the station?
- What's the order number?
- That's correct.
- Which is closer to downtown?
- Can I have a contact number for the store?
- It's 48 Alder Lane, apartment 3.
- How's your day going?
- Great, that covers it.
