# Model-written training text. The businesses and their facts are invented.
---
domain: airline
entity: Larkwing Air
snippets:
- title: Cabin baggage allowance
  body: Every fare includes one cabin bag of up to 8 kg, measuring 55 x 40 x 20 cm. Larger bags go in the hold for a $65 gate fee.
  asks:
    how big can my carry on be: Your cabin bag can measure 55 x 40 x 20 cm and weigh up to 8 kg.
    Does the cheapest ticket come with hand luggage?: Yes, every fare includes one cabin bag of up to 8 kg.
    What if they tell me at the gate that my roller is too large?: It will go in the hold for a $65 gate fee.
- title: How much is a checked bag?
  body: A 23 kg checked bag costs $30 online or $50 at the airport desk. You can add up to three per passenger.
  asks:
    price for putting a suitcase in the hold: A 23 kg checked bag is $30 online or $50 at the airport desk.
    Is it cheaper to prepay for luggage?: Yes, a checked bag costs $30 online rather than $50 at the airport.
    I'm moving abroad. How many cases can one person take?: You can add up to three checked bags per passenger.
- title: Overweight bags
  body: We charge $12 for each kilo over 23 kg. We cannot accept any single bag heavier than 32 kg.
  asks:
    My suitcase is a couple of kilos too heavy: You'll be charged $12 for each kilo over 23 kg.
    Would you take a 35 kg trunk?: No, we can't accept a single bag heavier than 32 kg.
    excess weight rate: It's $12 per kilo above 23 kg.
- title: My bag did not arrive
  body: Report it at the baggage desk before leaving the airport. We reimburse essentials up to $75 a day for five days if you keep the receipts.
  asks:
    The carousel stopped and my case never came out: Please report it at the baggage desk before you leave the airport.
    Will you pay for clothes while my luggage is missing?: Yes, we reimburse essentials up to $75 a day for five days, provided you keep the receipts.
    lost suitcase who do i tell: Tell the baggage desk before leaving the airport.
- title: Damaged baggage
  body: Send photos through Help > Baggage Claims within 7 days of landing. Scuffs and scratches are not covered.
  asks:
    A wheel got ripped off my suitcase: Send photos through Help > Baggage Claims within 7 days of landing.
    Can I get compensation for a scratched case?: No, scuffs and scratches aren't covered.
    deadline for reporting broken luggage: You have 7 days from landing to send us photos.
- title: When does online check-in open?
  body: Online check-in opens 30 hours before departure and closes 2 hours before.
  asks:
    How early can I get my boarding pass on the website?: You can check in online from 30 hours before departure.
    Flight's in 90 minutes, can I still check in on my phone?: No, online check-in closes 2 hours before departure.
    web check in cutoff: It closes 2 hours before departure.
- title: Correcting a name
  body: Spelling corrections of up to three letters are free under Manage Booking. Tickets cannot be transferred to another person.
  asks:
    There's a typo in my surname: You can correct up to three letters for free under Manage Booking.
    Can my brother fly in my place?: No, tickets can't be transferred to another person.
    Do you charge to fix one wrong letter?: No, spelling corrections of up to three letters are free.
- title: Changing your flight
  body: You can change flights until 4 hours before departure for $45 plus any fare difference. Flex fares pay only the difference.
  asks:
    What would it cost to travel a day later?: It's $45 plus any fare difference, or only the difference on a Flex fare.
    How last-minute can I rebook?: You can change flights until 4 hours before departure.
    is there a rebooking penalty on flex: No, Flex fares pay only the fare difference.
- title: Cancelling your booking
  body: Cancel within 24 hours of purchase for a full refund. After that, we refund only airport taxes.
  asks:
    I bought a ticket an hour ago and regret it: You can cancel for a full refund within 24 hours of purchase.
    Booked last month and can't go. Do I get anything back?: Only the airport taxes are refunded once 24 hours have passed since purchase.
    is there a cooling off period: Yes, you get a full refund if you cancel within 24 hours of purchase.
- title: If we cancel your flight
  body: You can choose a seat on our next flight or a full refund. We provide a hotel if you have to wait overnight.
  asks:
    Larkwing scrapped my flight, what are my rights?: You can choose between a seat on our next flight and a full refund.
    Where do I sleep if you call off the last plane of the day?: We provide a hotel if you have to wait overnight.
    If the airline cancels, must I accept the replacement?: No, you can choose a full refund instead.
- title: Flying while pregnant
  body: You can fly until the end of week 36, or week 32 with twins. From week 28 you need a doctor's letter.
  asks:
    I'm 30 weeks along, any paperwork?: Yes, you need a doctor's letter from week 28.
    expecting twins, how late can i travel: With twins you can fly until the end of week 32.
    Can I board at 38 weeks?: No, you can only fly until the end of week 36, or week 32 with twins.
- title: Pets on board
  body: Cats and dogs under 7 kg may travel in a carrier under the seat for $80 each way. We do not carry animals in the hold.
  asks:
    What do you charge to bring a kitten?: It's $80 each way for a cat under 7 kg in a carrier.
    Could my labrador go as cargo?: No, we don't carry animals in the hold.
    Where does my chihuahua sit?: Dogs under 7 kg travel in a carrier under the seat.
- title: Children travelling alone
  body: Children aged 5 to 13 must use our escort service, which costs $95 per flight. Under-5s cannot fly alone.
  asks:
    My 9 year old is visiting grandma without me: Children aged 5 to 13 must use our escort service, at $95 per flight.
    unaccompanied minor fee: The escort service costs $95 per flight.
    Can a four-year-old go without an adult?: No, under-5s can't fly alone.
- title: Power banks
  body: Power banks up to 100 Wh are allowed in cabin bags only. They must not be used during the flight.
  asks:
    Can I pack a portable charger in my checked case?: No, power banks are allowed in cabin bags only.
    battery pack size limit: Power banks can be up to 100 Wh.
    Is topping up my phone from a battery pack banned in the air?: Yes, power banks must not be used during the flight.
- title: Special assistance
  body: Request a wheelchair at least 48 hours ahead under Manage Booking > Assistance. The service is free.
  asks:
    Dad can't walk as far as the gate: You can request a free wheelchair under Manage Booking > Assistance, at least 48 hours ahead.
    Is there a charge for mobility help?: No, the wheelchair service is free.
    how much notice for a wheelchair: Please request it at least 48 hours ahead.
- title: Do miles expire?
  body: Miles expire after 18 months without activity. Earning or spending any miles restarts the clock.
  asks:
    Why have my points vanished?: Miles expire after 18 months without activity.
    How do I keep my frequent flyer balance alive?: Earn or spend any miles, which restarts the 18-month clock.
    are miles good forever: No, they expire after 18 months without activity.
ordinary:
- Add a checked bag to my Denver flight.
- How many miles do I have?
- Is flight LW204 on time?
- Check me in please
- My booking reference is QX7T2P.
- Change my return to the 14th.
- What seat am I in?
- Two adults and one child.
- Any flights to Lisbon on Friday morning?
- Yes, cancel it.
- hello
- Which gate do I leave from?
- Window, please.
- Can you email me my boarding pass?
- Great, thanks for sorting that.
---
domain: mobile carrier
entity: Pebblewave Mobile
snippets:
- title: Bringing your number to us
  body: Get a transfer code from your old network and enter it under Account > Move My Number. The move takes one working day.
  asks:
    I'm joining you but don't want new digits: You can keep your number by getting a transfer code from your old network and entering it under Account > Move My Number.
    how long does porting in take: The move takes one working day.
    Where do I type the code my previous provider gave me?: Enter it under Account > Move My Number.
- title: Taking your number to another network
  body: Text LEAVE to 4410 for a free transfer code. It is valid for 30 days, and your account closes when it is used.
  asks:
    How do I port out?: Text LEAVE to 4410 for a free transfer code.
    Does the code you gave me for my new provider run out?: Yes, it is valid for 30 days.
    Must I shut my account separately after moving my number away?: No, your account closes when the transfer code is used.
- title: Early termination fee
  body: If you leave during your minimum term, you pay 80% of the remaining monthly charges. There is no fee in the first 14 days.
  asks:
    What's the penalty for quitting mid-contract?: You pay 80% of the remaining monthly charges, unless you're in the first 14 days.
    Signed up last week, can I back out for free?: Yes, there's no fee in the first 14 days.
    six months left, what do i owe if i go now: You'd owe 80% of the remaining monthly charges.
- title: Using your phone abroad
  body: Roaming costs $6 a day in 70 countries. You only pay on days when you call, text or use data.
  asks:
    What will my phone cost me on vacation overseas?: Roaming is $6 a day in 70 countries.
    Am I billed for travel days when I don't touch it?: No, you only pay on days when you call, text or use data.
    how many countries have roaming: Roaming at $6 a day covers 70 countries.
- title: Calling other countries from home
  body: International calls cost 40 cents a minute. The $10 monthly World add-on includes 300 minutes.
  asks:
    rate for ringing my mum in India from here: International calls are 40 cents a minute.
    I phone overseas a lot, is there a bundle?: Yes, the World add-on gives you 300 minutes for $10 a month.
    What do I get with World?: The World add-on includes 300 minutes for $10 a month.
- title: What happens when my data runs out?
  body: We slow your speed to 256 kbps until your next billing date. We never charge for going over.
  asks:
    Are there overage fees?: No, we never charge for going over your data.
    Used all my gigs and everything's crawling: We slow your speed to 256 kbps until your next billing date once your data runs out.
    Do I get cut off at the cap?: No, your speed is just slowed to 256 kbps until your next billing date.
- title: Data rollover
  body: Unused data carries over for one month on Plus plans. Basic plans have no rollover.
  asks:
    Do I lose leftover gigs on Plus?: No, unused data carries over for one month on Plus plans.
    can basic save spare data for next month: No, Basic plans have no rollover.
    How long does carried-over data last?: It lasts one month, on Plus plans.
- title: Setting up an eSIM
  body: Connect to Wi-Fi, then open SIM > Install eSIM in our app. Activation takes about 10 minutes.
  asks:
    My new phone has no card slot, how do I get going?: Connect to Wi-Fi and open SIM > Install eSIM in our app.
    digital sim activation time: Activation takes about 10 minutes.
    Can I install the eSIM without wifi?: No, you need to connect to Wi-Fi first.
- title: Lost or stolen phone
  body: Block your SIM under Account > Security. If you do so within 24 hours, you will not pay for unauthorised use.
  asks:
    Someone swiped my phone on the bus: Block your SIM under Account > Security, and do it within 24 hours so you don't pay for unauthorised use.
    Am I liable for a thief's calls?: Not if you block your SIM within 24 hours.
    can't find my handset how do i stop people using it: Block your SIM under Account > Security.
- title: Where is my PUK code?
  body: Three wrong PIN attempts lock your SIM. Find the 8-digit PUK under SIM > Codes; ten wrong PUK attempts disable the SIM permanently.
  asks:
    My toddler mashed the PIN and now the SIM is locked: You'll need the 8-digit PUK, found under SIM > Codes.
    What if I keep getting the PUK wrong?: Ten wrong attempts disable the SIM permanently.
    how many pin tries do i get: Your SIM locks after three wrong PIN attempts.
- title: Unlocking your handset
  body: We unlock handsets for free once they are fully paid off. Allow 72 hours.
  asks:
    My phone rejects other carriers' SIMs: We'll unlock it for free once it's fully paid off; allow 72 hours.
    Can it be unlocked while I still owe installments?: No, the handset must be fully paid off first.
    network unlock price: Unlocking is free once the handset is paid off.
- title: Why is my first bill higher?
  body: Your first bill covers the part-month since you joined plus one month in advance. It also includes a one-off $15 activation fee.
  asks:
    Just joined and I've been charged way more than the plan price: Your first bill covers the part-month since you joined, one month in advance and a $15 activation fee.
    Will that $15 be on every statement?: No, it's a one-off activation fee.
    Why does my opening invoice span six weeks?: It covers the part-month since you joined plus one month in advance.
- title: Late payments
  body: We add a $7 fee when a bill is 5 days overdue. Outgoing calls are barred after 21 days.
  asks:
    What happens if I miss the due date?: We add a $7 fee after 5 days, and bar outgoing calls after 21 days.
    Any penalty for paying two days behind?: No, the $7 fee is only added when a bill is 5 days overdue.
    how long before you cut me off for not paying: Outgoing calls are barred once a bill is 21 days overdue.
- title: Poor signal indoors
  body: Turn on Wi-Fi Calling under Settings > Phone. These calls come out of your normal minutes.
  asks:
    I get no bars in my basement: Try turning on Wi-Fi Calling under Settings > Phone.
    Do calls over wifi use up my allowance?: Yes, they come out of your normal minutes.
    calls keep dropping inside the house: Turn on Wi-Fi Calling under Settings > Phone to help with poor indoor signal.
- title: Tethering
  body: Hotspot use is included on all plans, up to 20 GB a month.
  asks:
    Can I share my connection with a laptop?: Yes, hotspot use is included on all plans, up to 20 GB a month.
    is hotspot unlimited: No, it's limited to 20 GB a month.
    Do I pay extra to use my phone as a router?: No, hotspot use is included up to 20 GB a month.
- title: Voicemail
  body: Dial 121 to hear your messages. We keep new messages for 14 days and saved ones for 60.
  asks:
    number for my answerphone: Dial 121 to hear your messages.
    An old recording from my gran disappeared, why?: We keep new voicemail messages for 14 days and saved ones for 60.
    Do saved voice messages stay for good?: No, saved messages are kept for 60 days.
ordinary:
- How much data have I got left?
- Pay my bill with the card on file.
- Turn on roaming for next week.
- My number is 555 0142.
- When does my contract end?
- Switch me to Plus.
- Hi, good morning
- What's my bill this month?
- Can you send me a new SIM?
- The second line, my daughter's.
- Yep that's right
- Add the World bundle.
- Did my payment go through?
- No, leave it as it is.
- cheers bye
---
domain: online shop
entity: Thistle & Crate
snippets:
- title: Delivery charges
  body: Standard delivery is $4.95, or free on orders over $60. It takes 3 to 5 working days.
  asks:
    How much do I need to spend to avoid postage?: Standard delivery is free on orders over $60.
    regular shipping time: Standard delivery takes 3 to 5 working days.
    Does a $40 basket ship free?: No, standard delivery is $4.95 unless the order is over $60.
- title: Next-day delivery
  body: Order by 7pm Sunday to Thursday for next-day delivery at $9.95. Furniture is excluded.
  asks:
    I need a gift by tomorrow, is there a fast option?: Next-day delivery is $9.95 if you order by 7pm Sunday to Thursday, excluding furniture.
    can a sofa come overnight: No, furniture is excluded from next-day delivery.
    What's the cutoff for express?: Order by 7pm, Sunday to Thursday.
- title: International orders
  body: We ship to Canada and Mexico only, for $22. You pay any import duties on arrival.
  asks:
    Do you send things to France?: No, internationally we ship to Canada and Mexico only.
    who covers customs: You pay any import duties on arrival.
    I'm in Toronto, what's the postage?: Shipping to Canada is $22, plus any import duties.
- title: Returns policy
  body: You have 45 days from delivery to return unused items with their tags. Sale items must be returned within 14 days.
  asks:
    How long have I got to change my mind?: You have 45 days from delivery for unused items with tags, or 14 days for sale items.
    Is the window shorter for clearance stuff?: Yes, sale items must be returned within 14 days.
    I've cut the tags off and worn it, can it go back?: No, items must be unused and have their tags.
- title: How to send something back
  body: Get a QR code from Orders > Start a Return and show it at any post office. We deduct $3 for postage.
  asks:
    I don't own a printer for the return label: You can just show a QR code from Orders > Start a Return at any post office.
    are returns free: No, we deduct $3 for postage.
    Where do I drop off unwanted stuff?: Take it to any post office with the QR code from Orders > Start a Return.
- title: When will I get my refund?
  body: We refund your original payment method within 7 working days of receiving the return.
  asks:
    Posted it back and still no money: Refunds are made within 7 working days of us receiving the return.
    Can the money go on a different card?: No, we refund your original payment method.
    reimbursement timeframe: It's within 7 working days of us receiving the return.
- title: Items we cannot take back
  body: Earrings, opened cosmetics and personalised goods cannot be returned unless faulty.
  asks:
    Can I return a mug with my name engraved?: No, personalised goods can't be returned unless faulty.
    what's non returnable: Earrings, opened cosmetics and personalised goods, unless they're faulty.
    I tried the lipstick and hate the shade: Unfortunately, opened cosmetics can't be returned unless faulty.
- title: My order arrived damaged
  body: Send us a photo within 72 hours and we will replace the item for free. You do not need to send it back.
  asks:
    my box turned up crushed and the vase is in bits: Send us a photo within 72 hours and we'll replace it for free.
    Do you want the smashed plates back?: No, you don't need to send damaged items back.
    How soon must I report breakage?: Send us a photo within 72 hours.
- title: Part of my order is missing
  body: Orders may ship from separate warehouses in several parcels. Contact us if the rest has not arrived within 4 days.
  asks:
    Bought three things, only got two: Your order may be in several parcels from separate warehouses. Contact us if the rest hasn't arrived within 4 days.
    Does everything always come in one box?: No, orders may ship in several parcels from separate warehouses.
    How long should I wait for the other half?: Contact us if the rest hasn't arrived within 4 days.
- title: Editing an order
  body: You can edit or cancel an order within 30 minutes of placing it. After that it is locked for packing.
  asks:
    Is there a grace period if I pick the wrong size at checkout?: Yes, you can edit or cancel within 30 minutes of placing the order.
    why is the cancel button greyed out: Orders are locked for packing 30 minutes after they're placed.
    Is it possible to add to yesterday's purchase?: No, orders can only be edited within 30 minutes.
- title: Discount code not working
  body: Only one code can be used per order. Codes do not apply to sale items or gift cards.
  asks:
    Can I stack coupons?: No, only one code can be used per order.
    checkout rejects my promo: Codes don't apply to sale items or gift cards, and you can use only one per order.
    Do vouchers work on reduced products?: No, codes don't apply to sale items.
- title: Gift cards
  body: Gift cards come in values from $10 to $250 and last two years. They cannot be exchanged for cash.
  asks:
    Does a gift certificate ever run out?: Yes, gift cards last two years.
    can i cash out my gift card: No, gift cards can't be exchanged for cash.
    What's the most I can load on a card for a friend?: Gift cards go up to $250.
- title: Gift wrapping
  body: Tick Gift Wrap in your basket for $4 per item. It includes a 150-character message, and we leave prices off the packing slip.
  asks:
    It's a present, will she see what I paid?: Not if you choose Gift Wrap, as we leave prices off the packing slip.
    How long can the birthday note be?: The message can be 150 characters.
    cost to have it wrapped: Gift wrap is $4 per item.
- title: Price drops
  body: If we lower a price within 10 days of your purchase, we give you the difference as store credit. We do not match other retailers.
  asks:
    The lamp I bought Monday is cheaper now!: If we lowered the price within 10 days of your purchase, you get the difference as store credit.
    Will you beat a competitor's offer?: No, we don't match other retailers.
    is a price adjustment paid in cash: No, the difference is given as store credit.
- title: Out-of-stock items
  body: Tap Notify Me on the product page for an email when it is back. This does not reserve the item.
  asks:
    The rug I want is sold out: Tap Notify Me on the product page to get an email when it's back.
    Does the alert hold one for me?: No, it doesn't reserve the item.
    how do i hear about restocks: Tap Notify Me on the product page and we'll email you.
- title: Paying in instalments
  body: Orders from $100 to $1,500 can be split into four interest-free payments, taken every two weeks. You must be 18 or over.
  asks:
    Can I spread the cost?: Yes, if you're 18 or over, orders from $100 to $1,500 can be split into four payments.
    does pay later have interest: No, the four payments are interest-free.
    How often would each chunk come out?: Payments are taken every two weeks.
ordinary:
- Where's my order?
- Order 883012.
- Start a return for the blue jumper.
- What's left on my gift card?
- Put two in my basket.
- Show me table lamps under $50.
- Apply code SPRING10.
- Can you ship it to my office instead?
- Medium, in green.
- hey
- What did I buy last month?
- Make it next-day delivery.
- Yes, place the order.
- How much is my basket total?
- Lovely, thank you.
---
domain: electricity supplier
entity: Brightfen Energy
snippets:
- title: Submitting meter readings
  body: Send a reading monthly under Meter > New Reading. Enter the digits from left to right and ignore any in red.
  asks:
    Do I include the red number?: No, ignore any digits in red.
    how often do you want my meter figures: Please send a reading monthly.
    Where in the app do I log what the dial says?: Go to Meter > New Reading.
- title: Why is my bill estimated?
  body: We estimate from your past usage when we have had no reading for 35 days. Send one and we will reissue the bill within 48 hours.
  asks:
    Why are you guessing what I used?: We estimate from your past usage when we've had no reading for 35 days.
    Can an estimate be corrected?: Yes, send a reading and we'll reissue the bill within 48 hours.
    what are estimates based on: They're based on your past usage.
- title: Getting a smart meter
  body: Installation is free and takes about 90 minutes, with the power off for 30. Someone over 18 must be home.
  asks:
    Can the fitter do the smart meter while I'm out?: Only if someone over 18 is home.
    How long will I have no electric during the swap?: The power is off for 30 minutes of the roughly 90-minute installation.
    smart meter cost: Installation is free.
- title: My in-home display is blank
  body: Move it within 5 metres of the meter and hold the power button for 10 seconds. Your supply and bills are not affected.
  asks:
    The little usage screen in my kitchen died: Move it within 5 metres of the meter and hold the power button for 10 seconds.
    Will a dead monitor mess up my billing?: No, your supply and bills aren't affected.
    how close must the display be: It should be within 5 metres of the meter.
- title: Power cuts
  body: Check your fuse box first. If your neighbours are also without power, call the free 24-hour network line on 105.
  asks:
    The whole street's gone dark: Call the free 24-hour network line on 105.
    Is anyone answering about outages at 3am?: Yes, the network line on 105 is open 24 hours.
    lights just went off what do i do: Check your fuse box first, then call 105 if your neighbours are also without power.
- title: Compensation for outages
  body: You receive £80 if power is off for over 12 hours, plus £35 for each further 12 hours. Planned works do not qualify.
  asks:
    Do I get anything for a 14 hour blackout?: Yes, you receive £80 for an outage over 12 hours, unless it was planned works.
    payout for scheduled maintenance shutoff?: No, planned works don't qualify for compensation.
    Does the amount go up if we're cut off for days?: Yes, you get £35 for each further 12 hours on top of the first £80.
- title: Moving home
  body: Tell us at least 2 days before you move and take a reading on the day. Your final bill arrives within 4 weeks.
  asks:
    I'm selling my flat, what do you need from me?: Tell us at least 2 days before you move and take a reading on the day.
    When does the closing statement for my old place come?: Your final bill arrives within 4 weeks.
    notice needed for relocating: We need at least 2 days' notice.
- title: Exit fees
  body: Leaving a fixed tariff costs £60, except in its last 49 days. Variable tariffs have no exit fee.
  asks:
    Is there a penalty for switching supplier on variable?: No, variable tariffs have no exit fee.
    My fix ends in a month, can I go without paying?: Yes, there's no fee in the last 49 days of a fixed tariff.
    cost to break a fixed deal: It's £60, except in the last 49 days.
- title: What is the standing charge?
  body: It is a fixed 52p a day that pays for maintaining the grid. It applies even if you use no electricity.
  asks:
    The house was empty, so why do I owe anything?: The standing charge of 52p a day applies even if you use no electricity.
    what does the daily fee pay for: It pays for maintaining the grid.
    Does that 52p vary with consumption?: No, it's a fixed daily standing charge.
- title: Why has my Direct Debit changed?
  body: We review it every six months against your usage and current prices. We give 10 days' notice of any change.
  asks:
    How come you're taking more each month?: We review your Direct Debit every six months against your usage and current prices.
    Will I be warned before my monthly payment rises?: Yes, we give 10 days' notice of any change.
    how often are payments recalculated: We review them every six months.
- title: Refunding credit
  body: You can withdraw any credit above one month's payment, provided we have a reading from the last 14 days. It reaches you in 5 working days.
  asks:
    I've overpaid all summer, can I have it back?: Yes, you can withdraw credit above one month's payment if we have a reading from the last 14 days.
    Can I take out the entire surplus?: No, only the credit above one month's payment.
    how fast does withdrawn credit arrive: It reaches you in 5 working days.
- title: Struggling to pay
  body: We can spread arrears over up to 24 months. Households earning under £19,000 can also apply for a grant of up to £400.
  asks:
    Lost my job and can't afford the bills: We can spread arrears over up to 24 months, and households earning under £19,000 can apply for a grant of up to £400.
    who qualifies for hardship money: Households earning under £19,000 can apply for the grant.
    Can I clear my debt gradually?: Yes, arrears can be spread over up to 24 months.
- title: Emergency credit on prepayment meters
  body: When your balance falls below £1, press A for £15 of emergency credit. It is repaid from your next top-up.
  asks:
    My key meter's nearly empty and the shop is shut: Once your balance is below £1, press A for £15 of emergency credit.
    Do I have to pay the emergency £15 back?: Yes, it's repaid from your next top-up.
    why can't i get the emergency money with £3 left: It's only available when your balance falls below £1.
- title: Electric vehicle tariff
  body: Night Drive costs 8p per kWh from midnight to 5am. You need a smart meter to join.
  asks:
    When's the cheap time to charge my car?: On Night Drive it's midnight to 5am, at 8p per kWh.
    Can I get the EV deal with an old-style meter?: No, you need a smart meter to join.
    overnight unit rate: Night Drive costs 8p per kWh from midnight to 5am.
- title: Selling solar power
  body: We pay 13p per kWh you export, every quarter. You must send us your installation certificate first.
  asks:
    What do I earn for what my panels feed into the grid?: We pay 13p per kWh you export.
    Are export payments monthly?: No, they're paid every quarter.
    paperwork for selling my spare generation: You need to send us your installation certificate first.
- title: Priority register
  body: Customers over 65, disabled or reliant on medical equipment can join for free. Members get advance warning of planned cuts and large-print bills.
  asks:
    My husband depends on an oxygen machine: Customers reliant on medical equipment can join our priority register for free and get advance warning of planned cuts.
    Any extra support for a 70 year old?: Yes, over-65s can join the priority register for free.
    what do vulnerable customers get: Priority register members get advance warning of planned cuts and large-print bills.
ordinary:
- My reading is 48213.
- What's my balance?
- Set my Direct Debit to £95.
- Which tariff am I on?
- Book the smart meter fitting for Tuesday.
- 14 Alder Road, flat 2.
- How much did I use in March?
- Top up £20.
- Good afternoon
- Can you send me my latest bill?
- Morning slot is better.
- When is my next payment due?
- Correct.
- Put me on Night Drive please.
- That's all, ta.
---
domain: university
entity: Harrowmere University
snippets:
- title: Application deadlines
  body: Undergraduate applications close on 31 January and postgraduate ones on 30 June. Late applications are considered only if places remain.
  asks:
    When do I need to apply by for a master's?: Postgraduate applications close on 30 June.
    I missed the closing date, any hope?: Late applications are considered only if places remain.
    last day to apply for a bachelors: Undergraduate applications close on 31 January.
- title: English language requirements
  body: You need IELTS 6.5, with no band below 6.0, taken in the last two years. We waive this if your previous degree was taught in English.
  asks:
    what ielts score do i need: You need 6.5, with no band below 6.0.
    My BA was in English, must I still sit a test?: No, we waive it if your previous degree was taught in English.
    Is a language result from four years ago okay?: No, it must have been taken in the last two years.
- title: Deferring your offer
  body: You may defer once, for one year, by applying before 15 August. Scholarships do not carry over.
  asks:
    Can I take a gap year before starting?: Yes, you can defer for one year if you apply before 15 August.
    Do I keep my scholarship if I start a year later?: No, scholarships don't carry over.
    can i postpone entry a second time: No, you may only defer once.
- title: Taking a break from your studies
  body: Enrolled students can interrupt for up to two years with their tutor's approval. No tuition is charged while you are away.
  asks:
    I'm in second year and need some time out: You can interrupt your studies for up to two years with your tutor's approval.
    Do I pay fees on a leave of absence?: No, no tuition is charged while you're away.
    who signs off on pausing my degree: Your tutor has to approve it.
- title: Paying tuition
  body: Pay in full by 1 October for a 2% discount, or in three instalments in October, January and April.
  asks:
    Do the fees have to be one lump sum?: No, you can pay in three instalments in October, January and April.
    any saving for paying upfront: Yes, you get a 2% discount for paying in full by 1 October.
    Which months are the part payments due?: They're due in October, January and April.
- title: Withdrawing from the university
  body: If you withdraw in the first three weeks, we refund all tuition. After that you owe fees for each term you have started.
  asks:
    If I drop out in week two, do I get my money back?: Yes, we refund all tuition in the first three weeks.
    What do I owe if I quit halfway through the year?: You owe fees for each term you've started.
    last point to leave for good without paying: You need to withdraw in the first three weeks for a full tuition refund.
- title: Changing modules
  body: Swap optional modules under Portal > My Studies until the end of week 2. Core modules cannot be dropped.
  asks:
    I hate my elective: You can swap optional modules under Portal > My Studies until the end of week 2.
    Can I get out of a compulsory class?: No, core modules can't be dropped.
    add/drop deadline: You can swap optional modules until the end of week 2.
- title: Coursework extensions
  body: You can self-certify a 5-day extension twice a year. Longer extensions need evidence such as a doctor's note.
  asks:
    I need a few more days for my essay: You can self-certify a 5-day extension, twice a year.
    Do I need proof to get two extra weeks?: Yes, extensions longer than 5 days need evidence such as a doctor's note.
    how many times can i self certify: You can do so twice a year.
- title: Late submission penalties
  body: Late work loses 5 marks a day. After 7 days it receives zero.
  asks:
    What happens if I hand in a day past the deadline?: Late work loses 5 marks a day.
    Would an essay ten days overdue get any credit?: No, work receives zero after 7 days.
    points docked for lateness: You lose 5 marks a day, and get zero after 7 days.
- title: Resits
  body: Resits take place in August and cost £50 per exam. The mark is capped at 40.
  asks:
    I failed stats, when's my second chance?: Resits take place in August.
    Can I score a 70 on a retake?: No, resit marks are capped at 40.
    retake fee: It's £50 per exam.
- title: Appealing a mark
  body: Submit an appeal within 15 working days of your results. You can appeal over procedural errors, but not academic judgement.
  asks:
    Can I challenge a grade just because the marker was harsh?: No, you can appeal over procedural errors but not academic judgement.
    time limit to dispute results: You have 15 working days from your results.
    What counts as grounds for contesting a score?: You can appeal over procedural errors.
- title: Replacing your student card
  body: Replacements cost £12 at the Student Hub. They are free with a police report of theft.
  asks:
    I've misplaced my campus ID: You can get a replacement at the Student Hub for £12.
    My wallet was stolen, do I still pay for a new card?: Not if you have a police report of the theft.
    where do they print new ID badges: Replacements are available at the Student Hub.
- title: Transcripts
  body: Digital transcripts are free under Portal > Documents. Stamped paper copies cost £10 and take 5 working days.
  asks:
    An employer wants a record of my grades: You can get a free digital transcript under Portal > Documents.
    How long for an official hard copy?: Stamped paper transcripts take 5 working days and cost £10.
    does the pdf transcript cost anything: No, digital transcripts are free.
- title: Who is guaranteed accommodation?
  body: First-years who apply by 1 July are guaranteed a room in halls. Returning students enter a ballot in March.
  asks:
    Will I definitely get a dorm as a fresher?: Yes, as long as you apply by 1 July.
    can third years live on campus: Returning students can enter a ballot for halls in March.
    when's the housing lottery: The ballot for returning students is in March.
- title: Library loans
  body: You can borrow 20 books for three weeks each. Loans renew automatically unless someone else requests the book.
  asks:
    How many titles can I have out at once?: You can borrow 20 books.
    Why didn't my textbook auto-renew?: Loans don't renew automatically if someone else requests the book.
    borrowing period: Books are lent for three weeks each.
- title: Graduation guests
  body: Each graduate gets two free guest tickets. Extras go on sale for £20 a month before the ceremony.
  asks:
    Do my parents pay to watch me get my degree?: No, each graduate gets two free guest tickets.
    I'd like to bring five people to commencement: You get two free tickets, and extras are £20.
    when are additional ceremony seats released: Extras go on sale a month before the ceremony.
ordinary:
- What's my timetable tomorrow?
- Enrol me in Microeconomics 2.
- Student number 20418876.
- How much tuition do I still owe?
- Renew my library books.
- Are my results out yet?
- Book me in with my tutor on Monday.
- I'm a second-year history student.
- Hiya
- Which room is my exam in?
- Order two paper transcripts.
- Yes, submit it.
- What's the status of my application?
- Use my home address.
- Thanks, that helps.
