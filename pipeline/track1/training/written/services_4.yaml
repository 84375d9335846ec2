# Model-written training text. The businesses and their facts are invented.
---
domain: coach line
entity: Greyheron Coaches
snippets:
- title: Luggage allowance
  body: You can bring one 20 kg case for the hold and one small bag. Extra cases cost £8 each.
  asks:
    how much stuff can i take: You can bring one 20 kg case and one small bag.
    Is a second suitcase free?: No, extra cases cost £8 each.
    What's the weight limit underneath?: Your hold case can weigh 20 kg.
- title: Bicycles
  body: Folding bikes travel free in a bag. Full-size bikes must be boxed and cost £12; e-bikes are not allowed.
  asks:
    Can my electric bike come along?: No, e-bikes aren't allowed.
    taking a road bike: Full-size bikes must be boxed and cost £12.
    Do I pay for a fold-up cycle?: No, folding bikes travel free in a bag.
- title: Changing your ticket
  body: Change your journey up to one hour before departure for £5 plus any fare difference. Saver tickets cannot be changed.
  asks:
    What's it cost to go on a later day?: It's £5 plus any fare difference, though Saver tickets can't be changed.
    is a saver amendable: No, Saver tickets can't be changed.
    How close to leaving can I rebook?: Up to one hour before departure.
- title: Refunds
  body: Only Flexi tickets are refundable. Cancel at least 24 hours before travel, and we repay you within five days.
  asks:
    Plans fell through, can I get my fare back?: Only on a Flexi ticket, cancelled at least 24 hours before travel.
    how soon is flexi money returned: We repay you within five days.
    Are standard fares refundable?: No, only Flexi tickets are.
- title: If you miss your coach
  body: Pay the driver £10 to take the next coach that day, if there is a seat. Your return journey stays valid.
  asks:
    I overslept and the bus has gone: You can pay the driver £10 to take the next coach that day, if there's a seat.
    Does missing the outbound void my trip home?: No, your return journey stays valid.
    Am I guaranteed to get on the next one if I'm late?: No, only if there's a seat.
- title: Delay compensation
  body: We refund 50% for delays over an hour and 100% for delays over two hours. Claim within 28 days.
  asks:
    We got in 90 minutes behind schedule: You can claim a 50% refund within 28 days.
    anything for being half an hour late: No, compensation starts with delays over an hour.
    When is a hold-up bad enough for the whole fare back?: We refund 100% for delays over two hours.
- title: Missed connections
  body: If our delay makes you miss a Greyheron connection, we rebook you free or provide a taxi. This applies only to journeys on one ticket.
  asks:
    What if your first bus is late and my second leaves?: We rebook you free or provide a taxi, as long as the journey is on one ticket.
    Is my transfer protected with two separate bookings?: No, it applies only to journeys on one ticket.
    would you ever pay for a cab: Yes, we rebook you or provide a taxi if our delay makes you miss a connection on one ticket.
- title: Boarding
  body: Be at the stop 10 minutes early. Show your ticket on your phone or on paper.
  asks:
    do i have to print anything: No, you can show your ticket on your phone.
    How far ahead should I turn up?: Be at the stop 10 minutes early.
    What does the driver need to see?: Show your ticket on your phone or on paper.
- title: Seat reservations
  body: Reserving a seat costs £2, or £4 for extra legroom. Without one, you take any unreserved seat.
  asks:
    I'm really tall, any roomier spots?: Yes, you can reserve an extra legroom seat for £4.
    is picking a seat compulsory: No, without a reservation you take any unreserved seat.
    What's the charge to choose where I sit?: It's £2, or £4 for extra legroom.
- title: Children's fares
  body: Children aged 3 to 15 pay half fare. One child under 3 travels free with each adult.
  asks:
    how much for an 8 year old: Children aged 3 to 15 pay half fare.
    Do I buy a ticket for my baby?: No, one child under 3 travels free with each adult.
    Does a 16-year-old get the kids' rate?: No, half fare is for ages 3 to 15.
- title: Discount cards
  body: Student and Senior cards cost £15 a year and save a third. Show the card when boarding or pay the full fare.
  asks:
    Any deals for pensioners?: Yes, a Senior card costs £15 a year and saves a third.
    left my student card at home: You'll have to pay the full fare if you can't show it when boarding.
    How much does the coachcard knock off?: It saves a third.
- title: Animals
  body: Only assistance dogs may travel. They ride free on the floor beside you.
  asks:
    can my cat come in a carrier: No, only assistance dogs may travel.
    Is there a fare for a guide dog?: No, assistance dogs ride free.
    Where does my service dog go?: It rides on the floor beside you.
- title: Wheelchair users
  body: Each coach has a lift and one wheelchair space. Book it 36 hours ahead; the lift takes up to 300 kg.
  asks:
    I can't manage steps in my chair, can I board?: Yes, each coach has a lift and one wheelchair space, which you should book 36 hours ahead.
    lift weight capacity: It takes up to 300 kg.
    Is there room for two wheelchairs on one bus?: No, each coach has one wheelchair space.
- title: On-board facilities
  body: All coaches have a toilet, USB sockets and free Wi-Fi. Video streaming is blocked.
  asks:
    is there a loo: Yes, all coaches have a toilet.
    Can I watch movies over your internet?: No, video streaming is blocked on the Wi-Fi.
    Will I be able to charge my phone?: Yes, all coaches have USB sockets.
- title: Food and drink
  body: Cold snacks and drinks with lids are welcome. Hot food and alcohol are not allowed.
  asks:
    Can I have a beer on the way?: No, alcohol isn't allowed.
    ok to bring a sandwich: Yes, cold snacks are welcome.
    Is takeaway coffee banned?: No, drinks with lids are welcome.
- title: Lost property
  body: We keep found items at our Central depot for 30 days. Collection is free, or we post them for £9.
  asks:
    I left my coat on the bus: Found items are kept at our Central depot for 30 days; collect it free or we'll post it for £9.
    Can you mail my forgotten headphones?: Yes, we post found items for £9.
    how long before unclaimed things are gone: We keep them for 30 days.
ordinary:
- One return to Bristol on Sunday.
- When's the next coach to York?
- Reserve seat 14.
- Is my coach running late?
- Ticket GH30877.
- Add an extra case.
- Leaving from Central.
- Can you move me to the 6pm?
- Hello
- Which stop did I book from?
- One adult, one child.
- Cancel my Flexi ticket.
- That works.
- When does my Student card expire?
- Ta very much.
---
domain: home broadband
entity: Fernlink Broadband
snippets:
- title: Installation
  body: Installation takes about two hours and costs £30, waived on 24-month contracts. Renters need their landlord's permission for drilling.
  asks:
    How long will the engineer be here setting up?: Installation takes about two hours.
    is setup free on a two year deal: Yes, the £30 is waived on 24-month contracts.
    I'm a tenant, do I need anyone's OK?: Yes, you need your landlord's permission for drilling.
- title: Red light on the router
  body: A red light means there is no connection. Check the fibre cable, then switch the router off for 30 seconds.
  asks:
    hub's glowing red: That means there's no connection. Check the fibre cable, then switch the router off for 30 seconds.
    My internet's completely dead, what should I try?: Check the fibre cable, then switch the router off for 30 seconds.
    How long do I leave it off when rebooting?: Leave it off for 30 seconds.
- title: Amber light on the router
  body: Flashing amber means the router is updating. Do not unplug it; this takes up to 15 minutes.
  asks:
    The box is blinking orange: It's updating, which takes up to 15 minutes, so don't unplug it.
    can i pull the plug during an update: No, don't unplug it while it's updating.
    How long does new firmware take?: It takes up to 15 minutes.
- title: Weak Wi-Fi in some rooms
  body: Keep the router in the open and off the floor. Booster pods cost £5 a month each.
  asks:
    no signal in the attic: Keep the router in the open and off the floor, or add a booster pod for £5 a month.
    Is a cupboard a good spot for the hub?: No, keep it in the open and off the floor.
    What do extenders cost?: Booster pods are £5 a month each.
- title: Speed guarantee
  body: If your wired speed stays below 80% of your plan for 30 days, you can leave without a fee. Wi-Fi speeds are not guaranteed.
  asks:
    I've had half the megabits I pay for for months, can I walk?: Yes, you can leave without a fee if your wired speed stays below 80% of your plan for 30 days.
    does the promise apply to wireless: No, Wi-Fi speeds aren't guaranteed.
    What minimum speed do you commit to?: We guarantee a wired speed of 80% of your plan.
- title: Changing your Wi-Fi password
  body: Go to App > Network > Password and enter at least 10 characters. Every device will need to reconnect.
  asks:
    How do I set a new wireless key?: Go to App > Network > Password and enter at least 10 characters.
    why is my 8 letter passphrase rejected: It needs at least 10 characters.
    Will my gadgets stay online after I change it?: No, every device will need to reconnect.
- title: Factory reset
  body: Hold a pin in the reset hole for 15 seconds. This erases your settings and restores the password printed on the base.
  asks:
    how to wipe the router: Hold a pin in the reset hole for 15 seconds.
    Do I keep my custom setup after a hard reset?: No, it erases your settings.
    Which password works once it's back to defaults?: The one printed on the base.
- title: Using your own router
  body: You can connect any router that supports PPPoE. We cannot troubleshoot it, and our phone service will not work through it.
  asks:
    Am I stuck with your hub?: No, you can connect any router that supports PPPoE.
    will the landline work on third party kit: No, our phone service won't work through your own router.
    Can you help configure a router I bought when it plays up?: No, we can't troubleshoot your own router.
- title: Outage credit
  body: We credit £9 a day once service has been down for two full working days. It is added to your next bill automatically.
  asks:
    Offline all week, do I get anything?: Yes, we credit £9 a day once service has been down for two full working days.
    must i claim for downtime: No, the credit is added to your next bill automatically.
    Is a three-hour drop compensated?: No, credit starts after two full working days.
- title: Missed appointments
  body: If our engineer does not turn up, we pay you £28. If you are out, we charge £40.
  asks:
    Waited in all day and nobody came: We pay you £28 if our engineer doesn't turn up.
    what if i'm not home for the technician: We charge £40 if you're out.
    Do you compensate for your own no-shows?: Yes, we pay you £28.
- title: Moving house
  body: Give us 14 days' notice and we move your service for free. If we do not cover your new address, there is no exit fee.
  asks:
    Can the broadband come with me to my new flat?: Yes, if we cover the address, we move it for free with 14 days' notice.
    You're not available where I'm going, will I be penalised?: No, there's no exit fee if we don't cover your new address.
    notice for relocating: Give us 14 days' notice.
- title: Ending your contract
  body: Give 30 days' notice. Within the minimum term, you pay £14 for each remaining month.
  asks:
    what's the cost to leave early: You pay £14 for each month remaining in the minimum term.
    Can I be disconnected tomorrow?: No, you need to give 30 days' notice.
    Three months to go, what would quitting cost?: It's £14 for each of the three remaining months.
- title: Returning equipment
  body: Post the router back in our prepaid bag within 21 days of leaving. Otherwise we charge £60.
  asks:
    Is the hub mine to keep afterwards?: No, post it back within 21 days of leaving or we charge £60.
    who pays postage on the old kit: We do; use our prepaid bag.
    Why a £60 bill after I left?: We charge £60 if the router isn't returned within 21 days.
- title: Annual price rise
  body: Prices rise by £3 a month each April. Our social tariff is exempt.
  asks:
    My bill jumped in the spring: Prices rise by £3 a month each April.
    is the price frozen for my whole contract: No, it rises by £3 a month each April, except on the social tariff.
    Does anyone escape the yearly increase?: Yes, our social tariff is exempt.
- title: Social tariff
  body: Customers on income benefits can get 50 Mbps for £15 a month. We recheck eligibility every year.
  asks:
    Anything cheaper for people on welfare?: Yes, customers on income benefits can get 50 Mbps for £15 a month.
    how fast is the low income plan: It's 50 Mbps.
    Will I have to prove my benefits again?: Yes, we recheck eligibility every year.
- title: Static IP addresses
  body: A static IP costs £6 a month on 500 Mbps plans and above. It is active within 24 hours.
  asks:
    I host a server and my address keeps changing: You can get a static IP for £6 a month on 500 Mbps plans and above.
    fixed ip on the 100 meg plan?: No, it's only on 500 Mbps plans and above.
    How soon would a permanent IP kick in?: It's active within 24 hours.
ordinary:
- Upgrade me to 500 Mbps.
- When's my installation?
- Account 7730215.
- Send me two booster pods.
- What do I owe this month?
- Run a test on my line.
- Thursday after 1pm.
- Am I still in contract?
- hi team
- Can you change my payment date to the 5th?
- The new address is 22 Quarry Street.
- Yes, confirm the order.
- Has my router been dispatched?
- Not right now.
- Great stuff, bye.
---
domain: self storage
entity: Keepwell Storage
snippets:
- title: Choosing a unit size
  body: A 50 sq ft unit holds a one-bedroom flat, and 150 sq ft holds a three-bedroom house. You can switch sizes for free.
  asks:
    How much space for a small one-bed's furniture?: A 50 sq ft unit holds a one-bedroom flat.
    what fits in 150 square feet: It holds a three-bedroom house.
    Is there a fee if I guess wrong and need bigger?: No, you can switch sizes for free.
- title: Access hours
  body: You can reach your unit from 6am to 10pm every day. Round-the-clock access costs £12 a month.
  asks:
    Can I get to my things at midnight?: Only with round-the-clock access, which is £12 a month.
    are the gates open sundays: Yes, you can reach your unit from 6am to 10pm every day.
    What's the earliest I can come by?: Standard access starts at 6am.
- title: Minimum stay
  body: The minimum stay is two weeks. After that we charge by the day.
  asks:
    I only need it for a weekend: The minimum stay is two weeks.
    do i have to commit to six months: No, the minimum stay is two weeks.
    Is billing rounded up to whole weeks after the first fortnight?: No, after two weeks we charge by the day.
- title: What you need to sign up
  body: Bring photo ID and proof of address from the last three months. We take a £50 refundable deposit.
  asks:
    paperwork for getting a unit: Bring photo ID and proof of address from the last three months.
    Will last year's gas bill do?: No, proof of address must be from the last three months.
    Is there any money down?: Yes, we take a £50 refundable deposit.
- title: What cannot be stored
  body: We do not allow food, fuel, fireworks or plants. Lawnmowers are fine once drained of petrol.
  asks:
    can i keep bags of rice in there: No, we don't allow food.
    Is my mower OK?: Yes, once it's drained of petrol.
    What's forbidden in the lockers?: We don't allow food, fuel, fireworks or plants.
- title: Insurance
  body: Your goods must be insured. Our cover costs £2 a week per £1,000, or you can show proof of your own policy.
  asks:
    Can I go without cover?: No, your goods must be insured.
    My home policy includes storage, is that enough?: Yes, you can show proof of your own policy.
    premium for your protection: It's £2 a week per £1,000.
- title: Security
  body: Every unit has its own alarm, and CCTV records all day and night. Our staff do not hold keys.
  asks:
    How do you stop break-ins?: Every unit has its own alarm, and CCTV records all day and night.
    do employees have a key to my unit: No, our staff don't hold keys.
    Are there cameras?: Yes, CCTV records all day and night.
- title: Lost padlock key
  body: We can cut off your lock for £20 during office hours. The account holder must be there with ID.
  asks:
    I can't find the key to my unit: We can cut off the lock for £20 during office hours, with the account holder there with ID.
    Could my son get the lock removed without me?: No, the account holder must be there with ID.
    bolt cutter fee: It's £20.
- title: Gate code not working
  body: 'Three wrong entries block the keypad for 15 minutes. Press # after your six-digit code.'
  asks:
    The barrier won't take my PIN: 'Press # after your six-digit code. Three wrong entries block the keypad for 15 minutes.'
    how long is the keypad lockout: It lasts 15 minutes.
    Do I hit anything after the numbers?: 'Yes, press # after your code.'
- title: Letting others in
  body: You can name up to three people under Account > Access. Each gets their own gate code.
  asks:
    How can my brother visit when I'm not there?: Name him under Account > Access and he'll get his own gate code.
    how many authorised users: You can name up to three people.
    Do they share my PIN?: No, each person gets their own gate code.
- title: Overdue payments
  body: After 10 days we add £15 and suspend access. After 90 days we may auction your goods.
  asks:
    Could you sell my stuff if I stop paying?: Yes, we may auction your goods after 90 days.
    late fee amount: We add £15 after 10 days.
    Can I still get in if I'm two weeks behind?: No, access is suspended after 10 days.
- title: Moving out
  body: Give seven days' notice, sweep the unit and remove your lock. We charge £75 to clear anything left behind.
  asks:
    What's the process for vacating?: Give seven days' notice, sweep the unit and remove your lock.
    what if i leave an old wardrobe: We charge £75 to clear anything left behind.
    Must I clean before handing it back?: Yes, you need to sweep the unit.
- title: Climate-controlled units
  body: These units stay between 12°C and 18°C and cost 20% more. We recommend them for instruments and artwork.
  asks:
    Where's best to keep a piano?: We recommend a climate-controlled unit for instruments.
    how warm are the temperature regulated rooms: They stay between 12°C and 18°C.
    Is climate control pricier?: Yes, it costs 20% more.
- title: Free van
  body: New customers staying three months or more get a van free for four hours. You pay for fuel.
  asks:
    Can you help with transport on move-in day?: Yes, new customers staying three months or more get a van free for four hours.
    is diesel included: No, you pay for fuel.
    Do I get the van on a one-month stay?: No, you need to stay three months or more.
- title: Storing vehicles
  body: Cars and caravans can use outdoor bays for £25 a week. Motorbikes may go indoors if the battery is disconnected.
  asks:
    somewhere to park my caravan over winter?: Caravans can use an outdoor bay for £25 a week.
    Can a motorcycle go inside?: Yes, if the battery is disconnected.
    What's the rate for leaving a car?: An outdoor bay is £25 a week.
- title: Receiving deliveries
  body: Reception signs for parcels free on weekdays and holds them for three days. Pallets cost £6 each to unload.
  asks:
    Can couriers drop my stock with you?: Yes, reception signs for parcels free on weekdays.
    forklift charge per pallet: Pallets cost £6 each to unload.
    How long will the front desk keep a package?: Reception holds parcels for three days.
ordinary:
- Reserve a 75 sq ft unit from the 1st.
- What's my gate code?
- Unit B114.
- Pay my invoice.
- Add Tom Ellis to my access list.
- Do you have any units free at Northgate?
- About four months.
- When's my next payment?
- Good morning
- Book the van for Saturday.
- Ground floor, ideally.
- Can you raise my insurance to £5,000?
- Yes, that's fine.
- Set my move-out date to 30 June.
- Thanks for your time.
---
domain: bike share
entity: Spokewise
snippets:
- title: Unlocking a bike
  body: Scan the QR code on the handlebar with our app. If the code is damaged, type in the six-digit frame number.
  asks:
    how do i start a ride: Scan the QR code on the handlebar with our app.
    The sticker's scratched and won't scan: Type in the six-digit frame number instead.
    Where on the bike is the QR?: It's on the handlebar.
- title: Single ride prices
  body: Classic bikes cost $1 to unlock plus 15 cents a minute. E-bikes cost $1 plus 30 cents a minute.
  asks:
    pay as you go rate: It's $1 to unlock, plus 15 cents a minute for classic bikes or 30 cents for e-bikes.
    Are the electric ones dearer for a one-off trip?: Yes, they're 30 cents a minute rather than 15.
    Is there a starting fee for casual riders?: Yes, it's $1 to unlock.
- title: Annual membership
  body: Membership costs $120 a year and includes unlimited 45-minute classic rides. Extra minutes cost 10 cents.
  asks:
    I commute daily, is there a subscription?: Yes, membership is $120 a year with unlimited 45-minute classic rides.
    how long can members ride before paying: Classic rides are included for 45 minutes.
    What if I go over as a member?: Extra minutes cost 10 cents each.
- title: Reduced fares
  body: Residents receiving food assistance pay $5 a month. Upload your benefits card, and we approve it within three days.
  asks:
    Is there a low-income option?: Yes, residents receiving food assistance pay $5 a month.
    what proof for the $5 plan: Upload your benefits card.
    How long does discount approval take?: We approve it within three days.
- title: Ending a ride
  body: Push the bike into a dock until the light turns green. Charges continue until it does.
  asks:
    How do I know it's properly returned?: The dock light turns green.
    I parked but the timer's still running: Push the bike into the dock until the light turns green, as charges continue until then.
    does billing stop without the green light: No, charges continue until the light turns green.
- title: The station is full
  body: Tap Station Full in the app for 15 free minutes and directions to the nearest open dock.
  asks:
    no empty slots here: Tap Station Full in the app for 15 free minutes and directions to the nearest open dock.
    Do I get extra time to hunt for a space?: Yes, tap Station Full for 15 free minutes.
    Can the app point me to another rack when mine's packed?: Yes, tap Station Full for directions to the nearest open dock.
- title: Parking outside a station
  body: E-bikes can be locked to a public rack for $2. Leaving any bike outside the service area costs $25.
  asks:
    Must an e-bike go back to a dock?: No, you can lock it to a public rack for $2.
    penalty for finishing out of zone: Leaving a bike outside the service area costs $25.
    Why was $2 added when I used a street rack?: Locking an e-bike to a public rack costs $2.
- title: Pausing a ride
  body: Tap Pause and close the rear lock to stop for up to 30 minutes. Normal per-minute charges still apply.
  asks:
    Can I nip into a shop and keep the bike?: Yes, tap Pause and close the rear lock for up to 30 minutes.
    is paused time free: No, normal per-minute charges still apply.
    What's the longest stopover mid-trip?: You can pause for up to 30 minutes.
- title: Reserving a bike
  body: You can hold an e-bike for 10 minutes at no charge. Classic bikes cannot be reserved.
  asks:
    Can I bag an electric one while I walk over?: Yes, you can hold an e-bike for 10 minutes at no charge.
    book a regular bike in advance possible?: No, classic bikes can't be reserved.
    Does holding one cost anything?: No, a 10-minute e-bike hold is free.
- title: Faulty bikes
  body: Dock the bike and press the red wrench button. We do not charge if you return it within three minutes.
  asks:
    this one's got a flat: Dock it and press the red wrench button.
    Do I pay if I put a broken one straight back?: No, not if you return it within three minutes.
    What's the spanner button for?: Press it after docking to report a faulty bike.
- title: Lost or stolen bikes
  body: Tell us within 24 hours and send a police report. Without a report, we charge $900.
  asks:
    Someone rode off with my rental: Tell us within 24 hours and send a police report.
    what do i owe if it's never found: We charge $900 if you don't send a police report.
    Do I need to involve the cops over a theft?: Yes, without a police report we charge $900.
- title: If you have an accident
  body: Call 911 if anyone is hurt. Then complete the form under Help > Incident within 48 hours.
  asks:
    I got knocked off by a car: Call 911 if anyone is hurt, then complete the form under Help > Incident within 48 hours.
    where do i log a collision: Use the form under Help > Incident.
    How long have I got to report a crash?: You have 48 hours.
- title: Who can ride?
  body: You must be 16 or older, or 18 for e-bikes. Passengers, including children, are not allowed.
  asks:
    Can my 17 year old use the electric ones?: No, you must be 18 for e-bikes.
    could my toddler sit on the back: No, passengers aren't allowed, including children.
    What's the youngest age?: You must be 16, or 18 for e-bikes.
- title: Helmets
  body: We recommend helmets but do not supply them. Members get 25% off at partner bike shops.
  asks:
    is head protection provided: No, we don't supply helmets.
    Any deal on buying a helmet?: Yes, members get 25% off at partner bike shops.
    Should I bring my own lid?: Yes, we recommend helmets but don't supply them.
- title: Riding with friends
  body: One account can unlock up to four bikes with Group Ride. Guests pay single ride prices, billed to you.
  asks:
    Does each of us need the app?: No, one account can unlock up to four bikes with Group Ride.
    do my guests get my member rate: No, guests pay single ride prices.
    Whose card is charged for a group?: Guests' rides are billed to you.
- title: Low battery
  body: E-bikes go about 35 miles on a charge. Below 10% the motor cuts out, but you can still pedal.
  asks:
    what's the range: E-bikes go about 35 miles on a charge.
    The boost suddenly stopped helping: The motor cuts out below 10% battery, but you can still pedal.
    Am I stranded if it runs out of juice?: No, you can still pedal.
ordinary:
- Unlock bike 204518.
- How much was my last ride?
- Any e-bikes near Union Square?
- Renew my membership.
- Pause my ride.
- When does my pass expire?
- I'm at 5th and Pine.
- Reserve that one.
- sup
- Can you email my March receipts?
- Three bikes, please.
- How many miles have I ridden this year?
- Yeah do it.
- Turn off auto-renew.
- thx
---
domain: water utility
entity: Tarnbrook Water
snippets:
- title: No water
  body: Check that your stop tap is open, usually under the kitchen sink. If supply is off for over 12 hours, we deliver bottled water.
  asks:
    Nothing's coming out of the taps: Check that your stop tap is open; it's usually under the kitchen sink.
    Will you bring us something to drink during a long outage?: Yes, we deliver bottled water if supply is off for over 12 hours.
    where's the stopcock: It's usually under the kitchen sink.
- title: Low pressure
  body: We guarantee 1 bar at your boundary. If it drops below that twice in four weeks, you can claim £50.
  asks:
    My shower's been a trickle all month, can I get compensation?: You can claim £50 if pressure at your boundary drops below 1 bar twice in four weeks.
    minimum pressure you promise: We guarantee 1 bar at your boundary.
    Does a single weak-flow day qualify for a payout?: No, it must drop below 1 bar twice in four weeks.
- title: Brown water
  body: Brown water is caused by disturbed iron in the mains. Run the cold kitchen tap for 20 minutes and avoid doing laundry until it clears.
  asks:
    It's coming out rusty: That's disturbed iron in the mains. Run the cold kitchen tap for 20 minutes.
    can i wash clothes while it's discoloured: No, avoid doing laundry until it clears.
    How long do I flush to clear the orange tint?: Run the cold kitchen tap for 20 minutes.
- title: Cloudy water
  body: White cloudiness is trapped air and is safe to drink. It clears from the bottom of the glass within two minutes.
  asks:
    Is milky looking water harmful?: No, it's trapped air and is safe to drink.
    why is my glass all white and fizzy: White cloudiness is caused by trapped air.
    How fast should the haze settle?: It clears from the bottom within two minutes.
- title: Chlorine taste
  body: We add a little chlorine to kill bacteria. Chilling a covered jug removes the taste, but drink it within 24 hours.
  asks:
    tastes like a swimming pool: That's the chlorine we add to kill bacteria. Chilling a covered jug removes the taste.
    Why put chemicals in it?: We add a little chlorine to kill bacteria.
    Will a jug in the fridge keep all week?: No, drink it within 24 hours.
- title: Water hardness
  body: Our water is hard, at 280 mg per litre. We do not soften it, and limescale is harmless.
  asks:
    My kettle keeps furring up: Our water is hard, at 280 mg per litre, but limescale is harmless.
    hardness figure for my dishwasher: It's 280 mg per litre.
    Do you take the calcium out?: No, we don't soften the water.
- title: Getting a meter
  body: We fit meters free within 50 days. You can go back to unmetered bills within two years.
  asks:
    How do I pay only for what I use?: You can have a meter fitted free within 50 days.
    Am I stuck with the meter if it works out dearer?: No, you can go back to unmetered bills within two years.
    wait time for meter fitting: We fit it within 50 days.
- title: How unmetered bills work
  body: Without a meter, your bill is based on your property's rateable value. The number of residents makes no difference.
  asks:
    I've no meter, so how do you work out my charge?: It's based on your property's rateable value.
    Will my flat-rate bill fall now the kids have left?: No, the number of residents makes no difference.
    why does my unmetered neighbour pay less: Unmetered bills are based on each property's rateable value.
- title: Testing for a leak
  body: Read your meter, use no water for two hours, then read it again. If it has moved, you probably have a leak.
  asks:
    How can I tell if a pipe's dripping somewhere hidden?: Read your meter, use no water for two hours and read it again; movement probably means a leak.
    dial turns with everything off: If the meter moves while you use no water, you probably have a leak.
    Can I flush during the test?: No, use no water for the two hours.
- title: Who repairs pipes?
  body: We repair pipes up to your property boundary. Pipes inside it are the owner's responsibility.
  asks:
    There's a burst under my lawn, is that yours?: No, pipes inside the boundary are the owner's responsibility.
    who fixes the main in the street: We repair pipes up to your property boundary.
    Where does your responsibility stop?: It stops at your property boundary.
- title: Leak allowance
  body: We refund the cost of leaked water if you repair the leak within 30 days. You can claim once per address.
  asks:
    Must I pay for everything that escaped from the cracked pipe?: No, we refund leaked water if you repair the leak within 30 days.
    can i get a second leak rebate here: No, you can claim once per address.
    How quickly must it be fixed to get the bill reduced?: You must repair it within 30 days.
- title: Sewer flooding
  body: Call 0800 555 072 and we will attend within two hours if sewage is indoors. We clean and disinfect for free.
  asks:
    Foul waste is coming up into my bathroom: Call 0800 555 072 and we'll attend within two hours.
    do you charge for sewage cleanup: No, we clean and disinfect for free.
    How fast do you come for an indoor sewage overflow?: We attend within two hours.
- title: Frozen pipes
  body: Turn off the stop tap and thaw the pipe slowly with a hot water bottle. Never use a flame.
  asks:
    my plumbing has iced up: Turn off the stop tap and thaw the pipe slowly with a hot water bottle.
    Can I take a blowtorch to it?: No, never use a flame.
    What's the first step before thawing?: Turn off the stop tap.
- title: Hosepipe bans
  body: During a ban you may use watering cans but not hoses or sprinklers. Breaking it risks a £1,000 fine.
  asks:
    Can I still water my tomatoes under drought rules?: Yes, with a watering can, but not a hose or sprinkler.
    penalty for using a hose in a ban: You risk a £1,000 fine.
    Are sprinklers exempt from restrictions?: No, you can't use sprinklers during a ban.
- title: Capped bills
  body: Metered customers on benefits can cap their bill at £420 a year. You need three or more children, or a medical need for extra water.
  asks:
    We're metered, on benefits and have four kids. Any help?: Yes, you can cap your bill at £420 a year.
    what's the ceiling on the support scheme: Bills are capped at £420 a year.
    Can I get the cap without a meter?: No, it's for metered customers on benefits.
- title: Lead pipes
  body: Homes built before 1970 may have lead pipes. We test your water free and send results in ten days.
  asks:
    Could my Victorian house have toxic plumbing?: Homes built before 1970 may have lead pipes, and we test your water free.
    does lead testing cost anything: No, we test your water free.
    When would I hear back about my sample?: We send results in ten days.
ordinary:
- What's my current balance?
- The meter says 01482.
- Book a meter fitting.
- Set up a Direct Debit for the 15th.
- Customer number 9920143.
- When is my bill due?
- I'd like to pay £60 now.
- How much water did I use last quarter?
- Hello, anyone there?
- Can you add my wife to the account?
- We moved in on 2 August.
- Are my lead test results back?
- Yes, all correct.
- Email is best.
- That's it, thank you.
