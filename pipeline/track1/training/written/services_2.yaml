# Model-written training text. The businesses and their facts are invented.
---
domain: car insurer
entity: Oxbow Motor Cover
snippets:
- title: Making a claim
  body: Report any accident within 48 hours under Claims > New Claim, even if it was not your fault. Include photos and the other driver's details.
  asks:
    Someone rear-ended me, what now?: Report it within 48 hours under Claims > New Claim, with photos and the other driver's details.
    Can I skip telling you if the other guy was to blame?: No, you must report any accident, even if it wasn't your fault.
    how soon must i report a crash: You need to report it within 48 hours.
- title: What is an excess?
  body: 'The excess is the part of a claim you pay: £250, or £500 for drivers under 25. We refund it if the other driver is found at fault.'
  asks:
    what's the deductible for a 22 year old: The excess is £500 for drivers under 25.
    Do I get my £250 back if they caused it?: Yes, we refund the excess if the other driver is found at fault.
    How much of a claim comes out of my own pocket?: You pay an excess of £250, or £500 if you're under 25.
- title: Windscreen cover
  body: Chip repairs are free and a replacement costs £90. Glass claims do not affect your no-claims discount.
  asks:
    A stone nicked my windshield: Chip repairs are free, and a replacement costs £90.
    Will fixing the glass hurt my bonus?: No, glass claims don't affect your no-claims discount.
    price for a whole new front screen: A replacement windscreen costs £90.
- title: Courtesy cars
  body: You get a small hatchback while our approved garage repairs your car. We do not provide one if your car is stolen or written off.
  asks:
    How do I get to work while mine's in the shop?: You get a small hatchback while our approved garage repairs your car.
    Is there a loaner after a theft?: No, we don't provide a courtesy car if yours is stolen.
    what kind of loan vehicle is it: It's a small hatchback.
- title: Using your own garage
  body: You may choose your own repairer, but an extra £200 excess applies. We must approve the quote before work starts.
  asks:
    Am I forced to use your mechanics?: No, you may choose your own repairer for an extra £200 excess.
    Can my local body shop start right away?: No, we must approve the quote before work starts.
    surcharge for non network repairer: An extra £200 excess applies.
- title: If your car is written off
  body: We pay its market value minus your excess, usually within 10 days. Any outstanding finance is paid first.
  asks:
    My car's totalled, how much will I get?: We pay its market value minus your excess.
    It's beyond repair and I still have a loan on it: Any outstanding finance is paid first from the payout.
    total loss payout time: We usually pay within 10 days.
- title: Adding a named driver
  body: Add up to four drivers under Policy > Drivers. Each must have held a full licence for a year.
  asks:
    How do I put my wife on the insurance permanently?: Add her under Policy > Drivers; she must have held a full licence for a year.
    Can my learner son be listed?: No, named drivers must have held a full licence for a year.
    max people on one policy: You can add up to four drivers.
- title: Temporary drivers
  body: Cover a guest aged 25 or over for 1 to 28 days, from £9 a day.
  asks:
    My friend wants to borrow the car for a weekend: You can cover a guest aged 25 or over from £9 a day.
    longest short-term cover for a visitor: A guest can be covered for up to 28 days.
    Could my 21-year-old niece be insured just for a day?: No, temporary drivers must be 25 or over.
- title: Driving abroad
  body: Your policy covers 60 days a year in the EU at no extra cost. We do not cover driving anywhere else abroad.
  asks:
    Am I insured on a road trip to Spain?: Yes, you're covered for 60 days a year in the EU.
    what about taking the car to morocco: We don't cover driving abroad outside the EU.
    Is there a surcharge for Europe?: No, 60 days a year in the EU are covered at no extra cost.
- title: Protecting your no-claims discount
  body: With four claim-free years you can buy protection for £45 a year. It allows two claims in three years without losing the discount.
  asks:
    Who's eligible to safeguard their bonus?: You can buy protection once you have four claim-free years.
    how many accidents can i have with protected ncd: It allows two claims in three years without losing the discount.
    What does bonus protection cost?: It costs £45 a year.
- title: Proof of no-claims
  body: Upload your previous insurer's letter within 21 days of joining, or your premium will rise. It must be under two years old.
  asks:
    What if I never send evidence of my bonus?: Your premium will rise if you don't upload it within 21 days of joining.
    Is a three-year-old letter from my last insurer fine?: No, it must be under two years old.
    which document shows my claim free years: Upload your previous insurer's letter.
- title: Why did my renewal price go up?
  body: Prices reflect repair costs, claims in your area and your driving record. We send your quote 25 days before renewal.
  asks:
    I've had no accidents, so why is next year dearer?: Prices also reflect repair costs and claims in your area.
    How far ahead do you tell people next year's premium?: We send your quote 25 days before renewal.
    does my neighbourhood affect the price: Yes, claims in your area are reflected in the price.
- title: Cancelling your policy
  body: Cancelling costs £20 in the first 14 days and £55 after that. We refund unused months unless you have claimed.
  asks:
    Sold the car. What's the charge for ending cover?: It's £20 in the first 14 days and £55 after that.
    Do I get the rest of the year back if I leave?: Yes, we refund unused months unless you've claimed.
    is it free to back out in week one: No, cancelling costs £20 in the first 14 days.
- title: Business use
  body: Commuting is included as standard. Visiting clients needs our Business add-on, and we never cover taxi or delivery work.
  asks:
    Can I drop off pizzas for a living?: No, we never cover delivery work.
    Do I need anything extra to drive to the office?: No, commuting is included as standard.
    I travel between customer sites all day: Visiting clients needs our Business add-on.
- title: Lost keys
  body: We pay up to £400 for replacement keys and locks, with no excess. Keys left in the car are not covered.
  asks:
    dropped my fob in a lake: We pay up to £400 for replacement keys and locks, with no excess.
    Is there a deductible on new locks?: No, there's no excess for replacement keys and locks.
    Will you pay if I left the key in the ignition?: No, keys left in the car aren't covered.
- title: Modifications
  body: Tell us before making any modification, or your policy may be void. Tow bars and winter tyres need not be declared.
  asks:
    Do you need to know about new alloys?: Yes, tell us before any modification or your policy may be void.
    must i mention snow tires: No, winter tyres don't need to be declared.
    What if I remap the engine and keep quiet?: Your policy may be void if you don't tell us beforehand.
ordinary:
- What's the status of my claim?
- Add Priya Nair as a driver.
- The reg is KT19 WXB.
- When does my policy renew?
- Get me a quote for a 2020 hatchback.
- About 8,000 miles a year.
- Email my certificate.
- How many no-claims years have I got?
- Hello there
- Book the windscreen repair for Thursday.
- Yes, renew it.
- Can you update my address to 9 Mill Lane?
- Who's listed on my policy?
- Monthly, please.
- ok thanks
---
domain: parcel carrier
entity: Swiftmoor Parcels
snippets:
- title: If you are not home
  body: We try twice on consecutive working days. After that your parcel waits at the local depot for 10 days before going back to the sender.
  asks:
    I missed the driver, will he come again?: Yes, if that was the first attempt; we try twice on consecutive working days.
    how long does the depot hold things: Your parcel waits there for 10 days before going back to the sender.
    What happens when I'm out both times?: Your parcel waits at the local depot for 10 days.
- title: Collecting from a depot
  body: Bring photo ID and your tracking number. Someone else can collect if they bring your ID as well as their own.
  asks:
    What do I show at the counter to pick up?: Bring photo ID and your tracking number.
    Can my flatmate fetch it for me?: Yes, if they bring your ID as well as their own.
    is the tracking number alone enough at the depot: No, you also need photo ID.
- title: Choosing a safe place
  body: Set a safe place under Track > Options before 7am on delivery day. It is not available for parcels needing a signature.
  asks:
    How do I get drivers to use my shed?: Set it as your safe place under Track > Options before 7am on delivery day.
    Can a signed-for item be left on the porch?: No, safe places aren't available for parcels needing a signature.
    cutoff for leave-it instructions: Set your safe place before 7am on delivery day.
- title: Tracking has not updated
  body: Scans can take 24 hours to appear. If nothing changes for 5 working days, ask us to open a search.
  asks:
    It's been stuck on in transit forever: If nothing has changed for 5 working days, ask us to open a search.
    Dropped it off an hour ago and nothing shows, is that normal?: Yes, scans can take 24 hours to appear.
    when should i worry about a frozen status: Ask us to open a search after 5 working days with no change.
- title: Marked delivered but not received
  body: Check the delivery photo in tracking and ask your neighbours. Report it within 3 days and we will check the driver's GPS.
  asks:
    It says it arrived but there's nothing here: Check the delivery photo and ask your neighbours, then report it within 3 days.
    Can you verify where the courier really left it?: Yes, report it within 3 days and we'll check the driver's GPS.
    is there a picture of the drop off: Yes, the delivery photo is in tracking.
- title: Claiming for damage
  body: The sender must claim within 14 days, with photos of the item and packaging. We decide within 10 working days.
  asks:
    I received a squashed package, can I file for it myself?: No, the sender must make the claim, within 14 days.
    what evidence for broken contents: We need photos of the item and packaging.
    How quickly do you rule on breakage claims?: We decide within 10 working days.
- title: Extra cover
  body: Every parcel is covered up to £25. You can raise this to as much as £1,000 for 4% of the item's value.
  asks:
    How do I insure something pricey?: You can raise cover to as much as £1,000 for 4% of the item's value.
    is any insurance included: Yes, every parcel is covered up to £25.
    Could I protect a £3,000 watch in full?: No, cover only goes up to £1,000.
- title: Size and weight limits
  body: Parcels can weigh up to 30 kg and be up to 150 cm long. We do not carry pallets.
  asks:
    heaviest box you'll take: Parcels can weigh up to 30 kg.
    Can I ship two-metre skis?: No, parcels can be at most 150 cm long.
    Do you do palletised freight?: No, we don't carry pallets.
- title: Prohibited items
  body: We do not carry aerosols, perfume, cash or live animals. Prohibited items are destroyed without compensation.
  asks:
    Is it OK to post hairspray?: No, we don't carry aerosols.
    what can't i send: We don't carry aerosols, perfume, cash or live animals.
    What if you find something banned in my box?: Prohibited items are destroyed without compensation.
- title: Packing fragile goods
  body: Use a double-walled box with 5 cm of padding on every side. Wrap each item separately.
  asks:
    best way to box up wine glasses: Wrap each one separately and use a double-walled box with 5 cm of padding on every side.
    How much bubble wrap is enough?: Use 5 cm of padding on every side.
    Can I bundle the plates together?: No, wrap each item separately.
- title: Sending without a printer
  body: Show your QR code at any ParcelPoint shop and staff will print the label for free. Home collections need a printed label.
  asks:
    I've no way to print the sticker: Show your QR code at any ParcelPoint shop and staff will print the label for free.
    Does the shop charge for printing?: No, staff print the label for free.
    Will the pickup driver accept just a QR code?: No, home collections need a printed label.
- title: Home collection
  body: We collect from your door for £2.50 on weekdays. Book by 9pm the night before.
  asks:
    Can you come and get a box from my house?: Yes, we collect from your door on weekdays for £2.50.
    same day pickup possible?: No, you need to book by 9pm the night before.
    what's the doorstep pickup fee: It's £2.50.
- title: Delivery hours
  body: We deliver from 8am to 8pm, Monday to Saturday. You get a two-hour window by text that morning.
  asks:
    do vans come on sundays: No, we deliver Monday to Saturday.
    Do I have to wait in all day?: No, you'll get a two-hour window by text that morning.
    How late might the courier knock?: We deliver until 8pm.
- title: Customs charges
  body: The recipient pays import duty plus our £8 handling fee before delivery. Unpaid parcels are returned after 20 days.
  asks:
    Who foots the tax on a package from abroad?: The recipient pays import duty plus our £8 handling fee.
    What if I refuse to pay the duty?: Unpaid parcels are returned after 20 days.
    can i settle customs after it arrives: No, it must be paid before delivery.
- title: Suspicious messages
  body: We never ask for card details or redelivery fees by text. Forward suspicious texts to 7726 and do not tap the link.
  asks:
    Got an SMS wanting £1.99 to rebook, is that you?: No, we never ask for redelivery fees by text. Forward it to 7726 and don't tap the link.
    where do i report phishing: Forward suspicious texts to 7726.
    Would Swiftmoor ever text for my card number?: No, we never ask for card details by text.
- title: Unused labels
  body: Labels are valid for 28 days. Cancel an unused one within that time under My Shipments for a full refund.
  asks:
    Paid for postage but the buyer pulled out: Cancel the unused label under My Shipments within 28 days for a full refund.
    does prepaid postage expire: Yes, labels are valid for 28 days.
    Can I be refunded for a label from three months ago?: No, unused labels must be cancelled within 28 days.
ordinary:
- Move my delivery to Friday.
- Where is my parcel right now?
- SM4482019GB
- Leave it with number 12.
- Book a collection for tomorrow.
- It weighs about 3 kg.
- What's my delivery window today?
- Can you resend my label?
- hi
- It's going to Leeds.
- Add £200 of cover to that.
- Who signed for my last shipment?
- That's the one.
- Cancel Monday's pickup.
- Brilliant, thanks.
---
domain: streaming service
entity: Lanternbox
snippets:
- title: Free trial
  body: New members get 10 days free. We need a card up front and charge it on day 11 unless you cancel.
  asks:
    Can I try before paying?: Yes, new members get 10 days free.
    can i test it without giving card details: No, we need a card up front.
    When does the first charge hit after the trial?: We charge on day 11 unless you cancel.
- title: How to cancel
  body: Go to Account > Membership > Cancel. You can watch until the end of the billing period, but we do not refund part-months.
  asks:
    where's the unsubscribe button: Go to Account > Membership > Cancel.
    Do I lose access the moment I quit?: No, you can watch until the end of the billing period.
    Will I get money back for the days I don't use?: No, we don't refund part-months.
- title: Pausing your membership
  body: You can pause for one to three months, once a year. Annual plans cannot be paused.
  asks:
    I'm away all summer, can I freeze it?: Yes, you can pause for one to three months, unless you're on an annual plan.
    how often can i take a break: You can pause once a year.
    Can a yearly subscription go on hold?: No, annual plans can't be paused.
- title: Watching on several screens
  body: Basic allows one stream at a time and Premium allows four.
  asks:
    It kicks me off whenever my son starts a show: Basic allows only one stream at a time, while Premium allows four.
    simultaneous viewers on premium: Premium allows four streams at a time.
    Can two TVs play at once on Basic?: No, Basic allows one stream at a time.
- title: Sharing outside your home
  body: Your account is for one household. You can add one person who lives elsewhere for $4 a month.
  asks:
    My daughter's moved away, can she keep using it?: Yes, if you add her as a person living elsewhere for $4 a month.
    can i give my login to three friends: No, your account is for one household, plus one added person who lives elsewhere.
    extra member price: It's $4 a month for one person who lives elsewhere.
- title: Downloading titles
  body: Tap the arrow beside a title in our phone or tablet app to save up to 25 titles. Downloads are not available on computers.
  asks:
    How do I watch on a plane with no wifi?: Tap the arrow beside a title in our phone or tablet app to download it.
    can i save films to my laptop: No, downloads aren't available on computers.
    Is there a cap on offline shows?: Yes, you can save up to 25 titles.
- title: Why did my download expire?
  body: Downloads last 30 days, or 48 hours once you press play. Go online and tap Renew to restore them.
  asks:
    The episode I saved won't open any more: Downloads expire after 30 days, or 48 hours once played. Go online and tap Renew to restore it.
    How long do I get to finish an offline movie I've started?: You have 48 hours once you press play.
    can i renew a download with no connection: No, you need to go online to renew it.
- title: Buffering
  body: Restart your router and lower the quality under Settings > Playback. You need at least 5 Mbps for HD.
  asks:
    The picture keeps freezing with a spinning wheel: Restart your router and lower the quality under Settings > Playback.
    Is 3 Mbps enough for high def?: No, you need at least 5 Mbps for HD.
    video stutters constantly: Try restarting your router and lowering the quality under Settings > Playback.
- title: Watching in 4K
  body: 4K needs the Premium plan, a compatible TV and 25 Mbps. Web browsers are limited to 1080p.
  asks:
    What does it take to get ultra HD?: You need the Premium plan, a compatible TV and 25 Mbps.
    Why is it only 1080p in my browser?: Web browsers are limited to 1080p.
    uhd on basic?: No, 4K needs the Premium plan.
- title: Error L-203
  body: This error means we detected a VPN or proxy. Turn it off and restart the app.
  asks:
    what does l203 mean: It means we detected a VPN or proxy.
    Can I stream through a VPN?: No, a VPN triggers error L-203, so turn it off and restart the app.
    It's complaining about a proxy: Turn the proxy or VPN off and restart the app.
- title: Parental controls
  body: Set an age rating for each profile under Profiles > Restrictions. A 4-digit PIN stops children from switching profiles.
  asks:
    How do I keep horror away from my six-year-old?: Set an age rating for their profile under Profiles > Restrictions.
    The kids keep sneaking into my profile: A 4-digit PIN stops children from switching profiles.
    can each child have a different maturity level: Yes, you can set an age rating for each profile.
- title: Subtitles and audio
  body: Tap the speech bubble during playback to choose subtitles or a dubbed language. Audio description is available on Lanternbox Originals only.
  asks:
    turn on captions how: Tap the speech bubble during playback and choose subtitles.
    Does everything have narration for blind viewers?: No, audio description is on Lanternbox Originals only.
    My show is speaking German: Tap the speech bubble during playback to choose the language.
- title: Why do titles leave?
  body: Titles leave when our licence ends. We mark them Last Chance 30 days beforehand.
  asks:
    The series I was halfway through has vanished: Titles leave when our licence for them ends.
    Is there any warning before a film is pulled?: Yes, we mark it Last Chance 30 days beforehand.
    what's the last chance badge: It marks titles in the 30 days before they leave.
- title: Failed payments
  body: We retry your card after 3 days and again after 7. If both attempts fail, your account is suspended.
  asks:
    My card bounced, will you run it again?: Yes, we retry after 3 days and again after 7.
    Am I locked out right after a decline?: No, your account is only suspended if both retries fail.
    what if the charge never goes through: Your account is suspended if the retries after 3 and 7 days both fail.
- title: Someone else is using my account
  body: Change your password, then choose Security > Sign Out Everywhere. It can take an hour to reach every device.
  asks:
    I think I've been hacked: Change your password, then choose Security > Sign Out Everywhere.
    left myself logged in on a hotel tv: Change your password and use Security > Sign Out Everywhere.
    Is the remote logout instant?: Not always; it can take an hour to reach every device.
- title: Adverts
  body: Basic shows about four minutes of ads an hour. Premium is ad-free except during live sport.
  asks:
    how many commercials on the cheap plan: Basic shows about four minutes of ads an hour.
    I pay for Premium, so why were there ads in the match?: Premium is ad-free except during live sport.
    Can I watch films without commercial breaks?: Yes, on Premium, which is ad-free except during live sport.
ordinary:
- Upgrade me to Premium.
- When's my next billing date?
- Add Night Harbour to my list.
- What plan am I on?
- Cancel my membership.
- It's jo.park@example.com
- Find me a comedy for tonight.
- Which devices are signed in to my account?
- yo
- Make a profile called Sam.
- Can you pause me for two months starting today?
- Yes I'm sure.
- What was I watching last night?
- Use the card ending 4417.
- Perfect, bye.
---
domain: landlord
entity: Ashgrove Lettings
snippets:
- title: When is rent due?
  body: Rent is due on the 1st of each month by bank transfer or Direct Debit. We do not accept cash or cheques.
  asks:
    Can I hand over notes at the office for rent?: No, we don't accept cash; please use bank transfer or Direct Debit.
    what day do tenants pay: Rent is due on the 1st of each month.
    Which payment methods do you take?: We take bank transfer or Direct Debit.
- title: Late rent
  body: We charge 3% annual interest once rent is 14 days overdue. We contact your guarantor after 21 days.
  asks:
    Payday slipped, is there a charge for being a week behind?: No, interest only starts once rent is 14 days overdue.
    Will my guarantor hear about arrears?: Yes, we contact your guarantor after 21 days.
    penalty for overdue rent: We charge 3% annual interest once it's 14 days overdue.
- title: How much is the deposit?
  body: The deposit is five weeks' rent. We place it in a protection scheme within 30 days.
  asks:
    What security money do I put down?: The deposit is five weeks' rent.
    is my bond kept somewhere safe: Yes, we place it in a protection scheme within 30 days.
    How soon is the deposit registered?: It goes into a protection scheme within 30 days.
- title: Getting your deposit back
  body: We return it within 10 days of agreeing any deductions. We deduct for damage and cleaning, but not for normal wear.
  asks:
    I've moved out, how long until I see my money?: We return the deposit within 10 days of agreeing any deductions.
    Will you dock me for a carpet faded with age?: No, we don't deduct for normal wear.
    what can be withheld at the end: We deduct for damage and cleaning.
- title: Routine repairs
  body: Log repairs under Portal > Repairs with a photo. We attend within 7 working days.
  asks:
    kitchen cupboard door is hanging off: Log it under Portal > Repairs with a photo, and we'll attend within 7 working days.
    What's the wait for a non-urgent fix?: We attend within 7 working days.
    Where do I report a dripping tap?: Log it under Portal > Repairs with a photo.
- title: Emergency repairs
  body: For burst pipes or total loss of heating, call 0800 555 019 at any hour. An engineer will come within 4 hours.
  asks:
    Water is pouring through the ceiling!: Call 0800 555 019 now, and an engineer will come within 4 hours.
    Can I reach anyone if the heating dies at midnight?: Yes, call 0800 555 019 at any hour for total loss of heating.
    urgent callout response time: An engineer will come within 4 hours.
- title: Locked out
  body: Borrow a spare key free from our office on weekdays from 9am to 5pm. Outside those hours a locksmith costs £85.
  asks:
    The door slammed with my keys inside: Borrow a free spare from our office on weekdays from 9am to 5pm; otherwise a locksmith costs £85.
    what's it cost to be let in on a sunday: A locksmith costs £85 outside office hours.
    Do you keep a spare I could use?: Yes, you can borrow one free from our office on weekdays, 9am to 5pm.
- title: Keeping pets
  body: Cats and dogs need written permission and add £25 a month to the rent. Fish need no permission.
  asks:
    We're thinking of adopting a puppy: You'll need written permission, and it adds £25 a month to the rent.
    Must I ask before getting a goldfish?: No, fish need no permission.
    does a cat cost extra: Yes, a cat adds £25 a month to the rent.
- title: Decorating
  body: You may paint in neutral colours and use picture hooks. Drilling and wallpaper are not allowed.
  asks:
    Can I make the bedroom bright purple?: No, you may only paint in neutral colours.
    ok to hang photos?: Yes, you may use picture hooks.
    I'd like to screw a TV bracket to the wall: Unfortunately, drilling isn't allowed.
- title: Giving notice
  body: On a rolling tenancy, give one month's notice by email. Return all keys by noon on your last day.
  asks:
    I'm month to month, how much warning before I leave?: Give one month's notice by email.
    when do keys have to be handed in: Return all keys by noon on your last day.
    Is a phone call enough to end my rolling lease?: No, notice must be given by email.
- title: Leaving a fixed term early
  body: You pay rent until a new tenant moves in, plus a £150 re-letting fee.
  asks:
    New job, and I need to break my 12-month lease: You'd pay rent until a new tenant moves in, plus a £150 re-letting fee.
    If I go mid-contract, does rent stop straight away?: No, you pay rent until a new tenant moves in.
    what's the £150 for: It's the re-letting fee for leaving a fixed term early.
- title: Guests and subletting
  body: Guests may stay up to 14 nights in a row. Subletting, including holiday lets, is forbidden.
  asks:
    Can my mum visit for a week?: Yes, guests may stay up to 14 nights in a row.
    could i rent my room to tourists while away: No, subletting is forbidden, including holiday lets.
    How long can my boyfriend sleep over?: Guests may stay up to 14 nights in a row.
- title: Inspections
  body: We inspect every six months and give 48 hours' notice. You do not need to be present.
  asks:
    Must I take time off for the property check?: No, you don't need to be present.
    Can you just turn up to look around?: No, we give 48 hours' notice of inspections.
    how often are walkthroughs: We inspect every six months.
- title: Do I need a guarantor?
  body: You need one if your yearly income is below 30 times the monthly rent. Guarantors must be UK homeowners.
  asks:
    How much must I earn to rent without a co-signer?: Your yearly income must be at least 30 times the monthly rent.
    Can my dad back me if he rents his place?: No, guarantors must be UK homeowners.
    student with no income, can i apply: You'll need a guarantor who is a UK homeowner.
- title: Bills
  body: Water is included in your rent. You pay for electricity, gas, broadband and council tax yourself.
  asks:
    is wifi part of the rent: No, you pay for broadband yourself.
    Which utilities are on me?: You pay for electricity, gas, broadband and council tax.
    Do I need to set up a water account?: No, water is included in your rent.
- title: Mould
  body: Wipe small patches with mould spray and air the room for 15 minutes daily. We send a surveyor if a patch is over 30 cm wide.
  asks:
    There are black spots round my window: Wipe small patches with mould spray and air the room for 15 minutes daily.
    Will someone come out for mildew covering half a wall?: Yes, we send a surveyor for patches over 30 cm wide.
    how long should i ventilate for damp: Air the room for 15 minutes daily.
ordinary:
- Pay this month's rent.
- When does my lease end?
- Flat 3B, Carlton House.
- Book a viewing for Saturday.
- Do I owe anything?
- Move my inspection to the 12th.
- Any two-beds under £1,200?
- What time is my plumber booked for?
- Morning!
- Send me a copy of my tenancy agreement.
- My guarantor is Alan Reid.
- Yes, that time works.
- Can you close my repair ticket?
- Just me and my partner.
- Many thanks.
---
domain: city council
entity: Wexcombe City Council
snippets:
- title: Missed bin collections
  body: Report a missed bin by 5pm the next day and we will return within two working days. We do not return for bins put out after 6:30am.
  asks:
    The truck skipped our house: Report it by 5pm the next day and we'll return within two working days.
    I wheeled it out at 9, will they come back?: No, we don't return for bins put out after 6:30am.
    deadline to report unemptied rubbish: Report it by 5pm the next day.
- title: What goes in the blue bin?
  body: Put paper, cans and plastic bottles in loose. Glass must go to a bottle bank.
  asks:
    can jam jars go in recycling: No, glass must go to a bottle bank.
    Should I bag up my recyclables?: No, put them in the blue bin loose.
    Where do empty tins go?: Cans go loose in the blue bin.
- title: Garden waste
  body: A green bin costs £48 a year and is emptied fortnightly from March to November.
  asks:
    How do I get rid of grass cuttings?: You can get a green bin for £48 a year, emptied fortnightly from March to November.
    Are hedge clippings picked up in January?: No, green bins are emptied from March to November.
    green bin price: It costs £48 a year.
- title: Bulky items
  body: We collect up to three large items for £30. Leave them at the kerb, as crews cannot enter your home.
  asks:
    I've an old mattress to dispose of: We collect up to three large items for £30 from the kerb.
    Will they carry the sofa downstairs?: No, crews can't enter your home, so leave it at the kerb.
    how many bits of furniture per pickup: We collect up to three large items for £30.
- title: Single person discount
  body: You get 25% off council tax if you are the only adult at home. Children under 18 are not counted.
  asks:
    I live alone, do I pay less?: Yes, you get 25% off council tax as the only adult at home.
    It's just me and my ten-year-old. Do I qualify for the reduction?: Yes, under-18s aren't counted, so you get 25% off.
    sole occupant rebate amount: It's 25% off your council tax.
- title: Student exemption
  body: Homes where everyone is a full-time student pay no council tax. Upload a certificate from your university for each resident.
  asks:
    We're all at uni, do we owe council tax?: No, not if everyone in the home is a full-time student.
    what proof do students send: Upload a university certificate for each resident.
    Is a house of part-time learners exempt?: No, everyone must be a full-time student.
- title: Resident parking permits
  body: The first permit costs £70 a year and the second £140. A permit does not guarantee a space.
  asks:
    How much to park on my own street?: A resident permit is £70 a year, or £140 for a second.
    Am I assured a spot once I've paid?: No, a permit doesn't guarantee a space.
    price for our other car: The second permit costs £140 a year.
- title: Visitor parking
  body: Residents can buy up to 50 visitor vouchers a year at £2 each. Each lasts until midnight.
  asks:
    How can my sister park when she comes over?: You can buy her a visitor voucher for £2, which lasts until midnight.
    are guest passes unlimited: No, you can buy up to 50 a year.
    Does a guest voucher run into the next morning?: No, each one lasts until midnight.
- title: Paying a parking fine
  body: The fine is £70, reduced to £35 if paid within 14 days. It rises to £105 after 28 days.
  asks:
    Is a ticket cheaper if I settle quickly?: Yes, it's reduced to £35 if paid within 14 days.
    what if i ignore the penalty notice: The fine rises to £105 after 28 days.
    How much do wardens fine you?: The fine is £70, or £35 if paid within 14 days.
- title: Challenging a parking fine
  body: Challenge online within 28 days and attach your evidence. Do not pay first, as payment closes the case.
  asks:
    I was ticketed unfairly: You can challenge it online within 28 days with your evidence, but don't pay first.
    Should I pay and then appeal?: No, payment closes the case.
    time limit to contest a ticket: You have 28 days to challenge it.
- title: Potholes
  body: Report potholes on our online map. We fix those deeper than 40 mm within 5 days and others within 3 months.
  asks:
    There's a crater in my road: Please report it on our online map; potholes deeper than 40 mm are fixed within 5 days.
    How long before a shallow hole gets filled?: Those up to 40 mm deep are fixed within 3 months.
    what depth gets a fast road repair: Potholes deeper than 40 mm are fixed within 5 days.
- title: Noisy neighbours
  body: Keep a noise diary for two weeks, then send it to Environmental Health. We do not reveal your name, but cannot accept anonymous complaints.
  asks:
    Next door blasts music every night: Keep a noise diary for two weeks, then send it to Environmental Health.
    Will they find out I complained about the racket?: We don't reveal your name.
    can i report barking without saying who i am: No, we can't accept anonymous complaints.
- title: Do I need planning permission?
  body: Single-storey rear extensions up to 3 metres need no permission, except on listed buildings. Other applications cost £210 and take 8 weeks.
  asks:
    Can I build 2 metres out the back without approval?: Yes, if it's single-storey and the building isn't listed.
    how long for a planning decision: Applications take 8 weeks.
    What's the fee to apply for a two-storey addition?: The application costs £210.
- title: Registering a birth
  body: Register within 42 days, by appointment at the Town Hall. Registration is free, and certificates cost £12.50 each.
  asks:
    Just had a baby, how long do we have to make it official?: You need to register the birth within 42 days.
    Can we walk in to register our newborn?: No, it's by appointment at the Town Hall.
    birth certificate price: Certificates cost £12.50 each.
- title: Voting by post
  body: Apply by 5pm, 11 working days before the election. If your ballot is too late to post, hand it in at a polling station by 10pm.
  asks:
    I'm away on election day: You can apply to vote by post until 5pm, 11 working days before the election.
    Forgot to mail my ballot, is it wasted?: No, you can hand it in at a polling station by 10pm.
    absentee application cutoff: Apply by 5pm, 11 working days before the election.
- title: Older person's bus pass
  body: Residents aged 66 or over travel free after 9:30am on weekdays and all day at weekends.
  asks:
    What age do I get free buses?: Residents qualify at 66.
    Does the pensioner pass work at 8am Monday?: No, on weekdays it's valid after 9:30am.
    any time limits for seniors riding on saturday: No, travel is free all day at weekends.
ordinary:
- What's my council tax balance?
- Renew my parking permit.
- Postcode is WX4 7LP.
- Book a bulky collection for the 9th.
- When's my next bin day?
- Pay fine WC209931.
- A fridge and two chairs.
- Can you order me ten visitor vouchers?
- Hello, is this the council?
- Has my planning application been decided?
- Switch me to paperless bills.
- Yes, that's my address.
- Cancel my Town Hall appointment.
- No, nothing else.
- Thank you kindly.
