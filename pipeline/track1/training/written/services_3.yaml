# Model-written training text. The businesses and their facts are invented.
---
domain: appliance maker
entity: Norvane Appliances
snippets:
- title: Standard warranty
  body: All appliances have a two-year warranty on parts and labour. It does not cover accidental damage or commercial use.
  asks:
    How long is the guarantee out of the box?: You get two years on parts and labour.
    I dropped a pan and cracked the hob, is that on you?: No, the warranty doesn't cover accidental damage.
    is a washer in my hair salon covered: No, commercial use isn't covered.
- title: Registering your appliance
  body: Register within 90 days of purchase to extend parts cover to five years. You need the serial number and receipt.
  asks:
    Is there any point signing up my new oven?: Yes, registering within 90 days of purchase extends parts cover to five years.
    what info does product registration ask for: You need the serial number and receipt.
    Bought it six months ago, can I still get the five years?: No, you must register within 90 days of purchase.
- title: Finding the serial number
  body: The 12-digit serial number is on a sticker inside the door rim. On fridges it is behind the salad drawer.
  asks:
    Where's the ID label on my dishwasher?: The serial number sticker is inside the door rim.
    can't see any s/n on the refrigerator: On fridges it's behind the salad drawer.
    How many digits should the serial have?: It has 12 digits.
- title: Out-of-warranty repairs
  body: An engineer visit costs £99 including labour, with parts extra. Repairs are guaranteed for 12 months.
  asks:
    My machine's seven years old, what's a callout?: An out-of-warranty visit is £99 including labour, with parts extra.
    Does the £99 include components?: No, parts are extra.
    what if a paid fix fails again: Repairs are guaranteed for 12 months.
- title: Washer will not drain (E18)
  body: Unplug the machine and clean the pump filter behind the bottom-right flap. Put a tray underneath, as up to 2 litres may spill.
  asks:
    My clothes are sitting in a drum full of water: Unplug the machine and clean the pump filter behind the bottom-right flap.
    e18 flashing: E18 means the washer won't drain. Unplug it and clean the pump filter behind the bottom-right flap.
    Will opening the pump filter make a mess?: Yes, up to 2 litres may spill, so put a tray underneath.
- title: Washer will not fill (E11)
  body: Check that the tap is open and the inlet hose is not kinked. The machine needs at least 1 bar of water pressure.
  asks:
    The wash starts but no water comes in: Check that the tap is open and the inlet hose isn't kinked.
    what's code e11: It means the washer won't fill, so check the tap is open and the inlet hose isn't kinked.
    Is half a bar of pressure enough?: No, the machine needs at least 1 bar.
- title: Washer shakes during spin
  body: Remove the four transit bolts from the back and level the feet. Keep the bolts for when you move house.
  asks:
    My new machine walks across the floor: Remove the four transit bolts from the back and level the feet.
    can i bin the shipping screws: No, keep the transit bolts for when you move house.
    How many bolts have to come out?: There are four transit bolts on the back.
- title: Child lock
  body: Hold Temp and Spin together for 3 seconds to turn the lock on or off. It stays on even after unplugging.
  asks:
    How do I stop my toddler pressing the buttons?: Hold Temp and Spin together for 3 seconds to turn on the child lock.
    Will pulling the plug clear the child lock?: No, it stays on even after unplugging.
    controls are locked how to undo: Hold Temp and Spin together for 3 seconds.
- title: Bad smells in the washer
  body: Run Drum Clean at 90°C once a month with no laundry. Leave the door ajar between washes.
  asks:
    My washing machine stinks: Run Drum Clean at 90°C with no laundry, and leave the door ajar between washes.
    Can towels go in during the cleaning cycle?: No, run Drum Clean with no laundry.
    how often to do a maintenance wash: Run Drum Clean once a month.
- title: Fridge is not cold enough
  body: Set it to 4°C and keep food clear of the rear vents. Allow 24 hours for the temperature to settle.
  asks:
    The milk keeps going warm: Set the fridge to 4°C and keep food clear of the rear vents.
    Turned the dial down an hour ago and no change: Allow 24 hours for the temperature to settle.
    best fridge setting: Set it to 4°C.
- title: Switching on a new fridge
  body: Let it stand upright for 4 hours before plugging in, or 12 hours if it travelled on its side.
  asks:
    The fridge was just delivered, can I power it up now?: No, let it stand upright for 4 hours first, or 12 if it travelled on its side.
    we laid it flat in the van: Let it stand upright for 12 hours before plugging in.
    What's the wait if it was carried upright?: Let it stand for 4 hours before plugging in.
- title: Replacing the water filter
  body: Change the filter every six months or when the light turns red. Flush 5 litres through before drinking.
  asks:
    There's a red light on the water dispenser: That means it's time to change the filter.
    how long does a cartridge last: Change it every six months, or when the light turns red.
    Can I drink straight after fitting a new one?: No, flush 5 litres through first.
- title: White marks on dishes
  body: Refill the dishwasher's salt reservoir and set rinse aid to level 4. Never use table salt.
  asks:
    Glasses come out chalky: Refill the salt reservoir and set rinse aid to level 4.
    is ordinary cooking salt ok: No, never use table salt in the dishwasher.
    Which rinse aid setting stops the residue?: Set rinse aid to level 4.
- title: Oven self-cleaning
  body: Remove the racks before starting the two-hour Pyro cycle. The door stays locked until the oven cools below 200°C.
  asks:
    Pyro's finished but I can't open the oven: The door stays locked until the oven cools below 200°C.
    can shelves stay in for self clean: No, remove the racks first.
    How long does the burn-off program run?: The Pyro cycle takes two hours.
- title: Spare parts
  body: We stock parts for ten years after a model is discontinued. Gas parts are sold only to registered engineers.
  asks:
    Can I get a handle for a model you stopped making in the last few years?: Yes, we stock parts for ten years after a model is discontinued.
    I'd like to buy a gas valve and fit it myself: Gas parts are sold only to registered engineers.
    how long are spares available: For ten years after a model is discontinued.
- title: Recycling your old appliance
  body: We take your old appliance for £20 when we deliver a new one. It must be disconnected, and freezers must be defrosted.
  asks:
    Will you haul away the dead one?: Yes, we take it for £20 when we deliver the new one.
    Do your drivers unhook the old cooker?: No, it must already be disconnected.
    how to prep a freezer for removal: It must be disconnected and defrosted.
ordinary:
- Book an engineer for Wednesday.
- The serial is 440918273650.
- When does my warranty run out?
- Order two water filters.
- It's the WM800.
- Has my spare part shipped?
- Register my new dishwasher.
- Afternoon if possible.
- Hi there
- What time is my engineer coming?
- I bought it on 3 May.
- Can you cancel tomorrow's visit?
- Yes, go ahead.
- Same address as before.
- Thanks, all sorted.
---
domain: HR desk
entity: Calder & Finch People Desk
snippets:
- title: Annual leave entitlement
  body: Full-time staff get 26 days plus public holidays, rising to 30 after five years. Part-time leave is pro rata.
  asks:
    How much vacation do full-timers get?: They get 26 days plus public holidays, rising to 30 after five years.
    does long service earn more days off: Yes, leave rises to 30 days after five years.
    How's holiday worked out on three days a week?: Part-time leave is pro rata.
- title: Carrying leave over
  body: You may carry five days into next year and must use them by 31 March. We do not pay out unused days.
  asks:
    Is holiday use it or lose it in December?: Not entirely; you may carry five days into next year.
    can i cash in leftover pto: No, we don't pay out unused days.
    When do rolled-over days lapse?: You must use them by 31 March.
- title: Reporting sickness
  body: Phone your manager before 9:30am. You need a doctor's note for absences of more than seven days.
  asks:
    Woke up with flu, who do I tell?: Phone your manager before 9:30am.
    Is a medical certificate needed for two days off?: No, only for absences of more than seven days.
    what time must i call in ill by: Phone your manager before 9:30am.
- title: Sick pay
  body: After probation, you receive full pay for 8 weeks of sickness and half pay for 8 more.
  asks:
    Will my wages continue while I recover from surgery?: Yes, after probation you get full pay for 8 weeks and half pay for 8 more.
    when does illness pay drop: It drops to half pay after 8 weeks.
    Would I be on full salary in my third month off ill?: No, it's half pay after the first 8 weeks.
- title: Maternity leave
  body: You can take up to 52 weeks, with the first 20 on full pay. Tell us at least 15 weeks before your due date.
  asks:
    I'm pregnant, how long can I be off?: You can take up to 52 weeks, with the first 20 on full pay.
    When must I let the company know I'm expecting?: At least 15 weeks before your due date.
    is the whole maternity year at full salary: No, the first 20 weeks are on full pay.
- title: Partner leave
  body: Partners get six weeks on full pay within a year of the birth. It can be split into two blocks.
  asks:
    My wife's having a baby, what do I get?: You get six weeks on full pay within a year of the birth.
    must paternity be taken in one go: No, it can be split into two blocks.
    Can a new dad wait until the baby is nine months old?: Yes, partner leave can be taken within a year of the birth.
- title: Bereavement leave
  body: You get ten paid days for a partner, parent or child, and three for other relatives.
  asks:
    My father has passed away: I'm sorry for your loss. You get ten paid days of leave for a parent.
    time off for an aunt's funeral: You get three paid days for an aunt.
    Is compassionate leave unpaid?: No, you get ten paid days for a partner, parent or child, and three for other relatives.
- title: When is payday?
  body: We pay on the 25th, or the previous working day if that falls on a weekend. December pay comes on the 18th.
  asks:
    what date do salaries land: We pay on the 25th, or the previous working day if that's a weekend.
    Do we get our money early for Christmas?: Yes, December pay comes on the 18th.
    What if the 25th is a Sunday?: You're paid on the previous working day.
- title: Overtime
  body: Hours above 40 a week are paid at time and a half if approved in advance. Managers get time off instead.
  asks:
    rate for extra hours: Hours above 40 a week are paid at time and a half if approved in advance.
    Do managers earn more for staying late?: No, managers get time off instead.
    Does working beyond 40 hours need sign-off first?: Yes, it must be approved in advance to be paid at time and a half.
- title: Claiming expenses
  body: Upload receipts under Portal > Expenses within 60 days. Meals are capped at £35 a day, and alcohol is not reimbursed.
  asks:
    I paid for a work train ticket myself: Upload the receipt under Portal > Expenses within 60 days.
    can i claim wine with dinner: No, alcohol isn't reimbursed.
    What's the food allowance on trips?: Meals are capped at £35 a day.
- title: Pension
  body: We match your contributions up to 7% of salary. You are enrolled automatically after three months.
  asks:
    How much does the firm put toward retirement?: We match your contributions up to 7% of salary.
    do i have to sign up for the pension: No, you're enrolled automatically after three months.
    If I pay in 10%, will you match all of it?: No, we match up to 7% of salary.
- title: Working from home
  body: You may work from home two days a week. We give you a one-off £200 for equipment.
  asks:
    can i go fully remote: No, you may work from home two days a week.
    Is there money for a desk in my spare room?: Yes, we give you a one-off £200 for equipment.
    What's the hybrid policy?: You may work from home two days a week.
- title: Working from abroad
  body: You can work abroad for 20 days a year with HR approval. Apply four weeks ahead.
  asks:
    Could I log in from my parents' place in Italy?: Yes, for up to 20 days a year with HR approval.
    notice for a workation: Apply four weeks ahead.
    Is three months overseas with my laptop allowed?: No, you can work abroad for 20 days a year.
- title: Resigning
  body: Give written notice of one month, or one week during probation. Return your laptop on your last day.
  asks:
    I've accepted another job, how soon can I go?: Notice is one month, or one week during probation.
    Can I quit verbally?: No, notice must be written.
    when do leavers give back the computer: Return your laptop on your last day.
- title: Referral bonus
  body: You receive £1,000 when someone you refer passes probation. Hiring managers are not eligible.
  asks:
    Is there a reward for recommending a friend?: Yes, you receive £1,000 when they pass probation.
    My mate started last week, where's my grand?: The £1,000 is paid when they pass probation.
    does the hiring manager get the finder's fee: No, hiring managers aren't eligible.
- title: Training budget
  body: Everyone has £800 a year for courses and conferences. You repay half if you leave within six months of the course.
  asks:
    Will the company fund a certification course?: Yes, you have £800 a year for courses and conferences.
    Do I owe anything if I quit right after a course?: Yes, you repay half if you leave within six months of it.
    yearly learning allowance: It's £800 a year.
ordinary:
- How many leave days do I have left?
- Book 3 to 7 June off.
- Employee ID 50217.
- Send me my April payslip.
- Has my expense claim been approved?
- Raise my pension contribution to 6%.
- My manager is Dana Okafor.
- Log four hours of overtime for Tuesday.
- Morning
- When does my probation end?
- Just a half day.
- Could you update my emergency contact?
- Yes, send it.
- Actually scrap that request.
- Cheers for the help.
---
domain: car rental
entity: Roadfinch Rentals
snippets:
- title: Minimum age
  body: You must be at least 21 to rent. Drivers under 25 pay $22 a day extra and cannot take luxury cars.
  asks:
    I'm 19, can I hire from you?: No, you must be at least 21.
    young driver surcharge: Drivers under 25 pay $22 a day extra.
    Can a 23-year-old have a luxury model?: No, drivers under 25 can't take luxury cars.
- title: What to bring at pick-up
  body: Bring your physical licence and a credit card in the main driver's name. Licences not in English need an international permit.
  asks:
    Is a photo of my license good enough?: No, you need your physical licence.
    My licence is in Japanese: You'll need an international permit as well.
    documents needed at the counter: Bring your physical licence and a credit card in the main driver's name.
- title: Security deposit
  body: We hold $300 on your card at pick-up. It is released within 7 days of return.
  asks:
    Why is there $300 pending on my statement?: That's the security deposit we hold at pick-up, released within 7 days of return.
    when does the hold drop off: It's released within 7 days of return.
    How much do you block on the card?: We hold $300.
- title: Fuel policy
  body: Return the car with a full tank. Otherwise we charge $8 a gallon plus a $15 service fee.
  asks:
    No time to stop for gas before drop-off: We'll charge $8 a gallon plus a $15 service fee if the tank isn't full.
    do i need to fill up: Yes, return the car with a full tank.
    What's your per-gallon refuelling rate?: It's $8 a gallon, plus a $15 service fee.
- title: Electric cars
  body: Return electric cars with at least 70% charge to avoid a $35 fee. A charging cable is in the trunk.
  asks:
    Must the battery be at 100 when I bring it back?: No, at least 70% is enough to avoid the $35 fee.
    does the ev come with a lead: Yes, a charging cable is in the trunk.
    What if I return it nearly flat?: There's a $35 fee below 70% charge.
- title: Mileage
  body: Cars have unlimited mileage. Vans include 100 miles a day, then cost 45 cents a mile.
  asks:
    Is there a cap on how far I drive a sedan?: No, cars have unlimited mileage.
    van distance allowance: Vans include 100 miles a day.
    What do extra miles cost in a van?: They're 45 cents a mile beyond 100 miles a day.
- title: Late returns
  body: There is a 29-minute grace period. After that we charge a full extra day.
  asks:
    Stuck in traffic, will 15 minutes over cost me?: No, there's a 29-minute grace period.
    what if i'm two hours behind bringing it back: We charge a full extra day once the 29-minute grace period has passed.
    Do you bill lateness by the hour?: No, after 29 minutes we charge a full extra day.
- title: Returning after hours
  body: Park in a marked bay and put the keys in the drop box. You remain responsible for the car until we inspect it next morning.
  asks:
    The branch will be shut when I get there: Park in a marked bay and put the keys in the drop box.
    Am I liable if it's dinged overnight in your lot?: Yes, you remain responsible until we inspect it next morning.
    where do keys go at 2am: Put them in the drop box.
- title: One-way rentals
  body: Dropping off at another branch costs $50 in the same state or $175 in a different state.
  asks:
    Must I bring it back where I got it?: No, you can drop off at another branch for $50 in-state or $175 out of state.
    fee for leaving the car in another state: It's $175.
    What about downtown pickup and airport drop-off in the same state?: That costs $50.
- title: Crossing borders
  body: You may drive into Canada if you tell us at pick-up. Our cars are not allowed in Mexico.
  asks:
    Can we pop down to Tijuana?: No, our cars aren't allowed in Mexico.
    road trip to montreal ok?: Yes, you may drive into Canada if you tell us at pick-up.
    When should I mention I'm going to Canada?: Tell us at pick-up.
- title: Additional drivers
  body: Each extra driver costs $13 a day and must show a licence at the counter. Spouses drive free.
  asks:
    Do I pay for my husband to share the wheel?: No, spouses drive free.
    cost for a friend to drive too: Each extra driver is $13 a day.
    Does the second driver need to come in?: Yes, they must show a licence at the counter.
- title: Damage waiver
  body: The waiver costs $24 a day and cuts your liability from $2,000 to zero. Tyres and lost keys are excluded.
  asks:
    What am I on the hook for if I decline coverage?: Without the waiver your liability is $2,000.
    does cdw include punctures: No, tyres are excluded.
    How much is the zero-liability protection?: The waiver costs $24 a day.
- title: Breakdowns
  body: Call the 24-hour number on your key tag. Help is free for mechanical faults but costs $75 for lockouts.
  asks:
    The engine died on the highway: Call the 24-hour number on your key tag; help is free for mechanical faults.
    locked the keys inside: Call the number on your key tag. Lockout help costs $75.
    Is roadside help available at night?: Yes, the number on your key tag is open 24 hours.
- title: Tolls and fines
  body: We bill tolls to your card with a $4 fee for each day you use them. Traffic fines carry a $30 admin fee.
  asks:
    I went through a cashless turnpike: We'll bill the toll to your card, with a $4 fee for each day you use tolls.
    Do you add anything to a speeding ticket?: Yes, traffic fines carry a $30 admin fee.
    is the $4 charged on days with no tolls: No, only for days you use them.
- title: Child seats
  body: Child seats cost $11 a day, capped at $66 per rental. Our staff cannot fit them for you.
  asks:
    Travelling with a toddler, what's a car seat cost?: It's $11 a day, capped at $66 per rental.
    Will someone install the baby seat?: No, our staff can't fit it for you.
    child seat for two weeks total price: It's capped at $66 per rental.
- title: Cancellations
  body: Cancellation is free until 48 hours before pick-up, then costs $50. No-shows get no refund.
  asks:
    Trip next month is off, will I be charged?: No, cancellation is free until 48 hours before pick-up.
    what if i just never turn up: No-shows get no refund.
    What's the penalty for calling it off the night before?: It costs $50 within 48 hours of pick-up.
ordinary:
- I need an SUV in Austin from Friday to Monday.
- Add a child seat.
- What's my total?
- Confirmation RF66120.
- Extend my rental by two days.
- What time is my pick-up?
- Automatic, please.
- Got any vans free tomorrow?
- Hey there
- I'll take the damage waiver.
- Can you switch my drop-off to the airport?
- I'm 34.
- Yes, book it.
- Which car did I reserve?
- Thanks, see you Friday.
---
domain: meal kits
entity: Saffron Crate
snippets:
- title: Skipping a week
  body: Skip any week for free under Deliveries > Skip by 11:59pm on Tuesday of the week before. You can skip up to eight weeks ahead.
  asks:
    How do I avoid getting a box while on holiday?: Use Deliveries > Skip by 11:59pm on Tuesday of the week before.
    is there a fee for missing a week: No, skipping is free.
    How far in advance can I block out dates?: You can skip up to eight weeks ahead.
- title: Cancelling your subscription
  body: Cancel any time under Settings > Plan. Boxes already charged will still be delivered.
  asks:
    Am I tied into a contract?: No, you can cancel any time under Settings > Plan.
    I quit but food still showed up: Boxes already charged are still delivered after you cancel.
    how to stop for good: Cancel under Settings > Plan.
- title: Prices
  body: Meals cost $9.50 a serving for two people or $8 a serving for four. Shipping is $7 a box.
  asks:
    What does a portion come to for a couple?: It's $9.50 a serving for two people.
    Is the family size better value?: Yes, it's $8 a serving for four instead of $9.50 for two.
    is delivery included: No, shipping is $7 a box.
- title: When am I charged?
  body: We take payment four days before each delivery. If it fails twice, that week's box is cancelled.
  asks:
    which day does the money come out: We take payment four days before each delivery.
    Do I pay when the box arrives?: No, we take payment four days before delivery.
    What if my card keeps declining?: If payment fails twice, that week's box is cancelled.
- title: Choosing recipes
  body: Pick from 30 recipes each week, released three weeks ahead. If you do not choose, we select for you.
  asks:
    Why did I get dishes I never picked?: If you don't choose recipes, we select for you.
    how many options are on the menu: There are 30 recipes each week.
    When do new menus go live?: They're released three weeks ahead.
- title: Do I need to be home?
  body: No, ice packs keep your box cold until 10pm on delivery day. The driver leaves it at your door.
  asks:
    I'm at work all day, will the food spoil outside?: No, ice packs keep it cold until 10pm on delivery day.
    what happens if nobody answers: The driver leaves the box at your door.
    How long can it sit on the step?: It stays cold until 10pm on delivery day.
- title: My box arrived warm
  body: Do not eat meat or fish that is above 41°F. Report it within 24 hours for a full refund of the box.
  asks:
    The ice had melted and the chicken isn't cold: Don't eat it if it's above 41°F, and report it within 24 hours for a full refund.
    at what temperature is the salmon unsafe: Don't eat fish that is above 41°F.
    Do I get my money back for a lukewarm delivery?: Yes, report it within 24 hours for a full refund of the box.
- title: Missing ingredients
  body: Report missing items under Help > My Box within five days for account credit. We cannot send single ingredients.
  asks:
    there's no garlic in my bag: Report it under Help > My Box within five days for account credit.
    Can you ship out the sauce you forgot?: No, we can't send single ingredients, but you can report it for account credit.
    How long have I got to flag something left out?: You have five days.
- title: Substitutions
  body: If an ingredient is unavailable, we swap in a similar one and email you. We cannot make swaps on request.
  asks:
    Why did I get kale instead of spinach?: We swap in a similar ingredient when one is unavailable.
    Can you replace the mushrooms with something else for me?: No, we can't make swaps on request.
    do you tell me when you change an ingredient: Yes, we email you.
- title: Allergens
  body: Each recipe card lists its allergens. Our site handles nuts, gluten and sesame, so we cannot guarantee any meal is free of them.
  asks:
    Is it safe for a severe nut allergy?: We can't guarantee that, as our site handles nuts.
    where do i see if a dish has dairy: Each recipe card lists its allergens.
    Can you promise zero gluten for a coeliac?: No, our site handles gluten, so we can't guarantee any meal is free of it.
- title: Vegetarian and vegan meals
  body: We offer eight vegetarian and four vegan recipes each week. They cost the same as meat dishes.
  asks:
    Anything fully plant-based?: Yes, there are four vegan recipes each week.
    are meatless meals cheaper: No, they cost the same as meat dishes.
    How much choice does a veggie get?: There are eight vegetarian and four vegan recipes each week.
- title: How long do ingredients keep?
  body: Cook fish within two days and everything else within five. Meat can be frozen on arrival for three months.
  asks:
    Which dinner should I make first?: Cook fish first, within two days; everything else keeps for five.
    can the beef go in the freezer: Yes, meat can be frozen on arrival for three months.
    Are the vegetables good for a full week?: No, cook them within five days.
- title: What do I need at home?
  body: You supply oil, salt, pepper and butter. A frying pan, saucepan and baking tray cover every recipe.
  asks:
    does the kit come with oil: No, you supply oil, salt, pepper and butter.
    Do I need fancy gadgets?: No, a frying pan, saucepan and baking tray cover every recipe.
    Which pantry staples should I stock?: You need oil, salt, pepper and butter.
- title: Recycling the packaging
  body: The box and paper liner go in household recycling. Empty ice packs into the trash, never down the sink.
  asks:
    Can I pour the gel down the drain?: No, empty ice packs into the trash, never down the sink.
    what to do with all the cardboard: The box and paper liner go in household recycling.
    Is the insulation recyclable?: Yes, the paper liner goes in household recycling.
- title: Referring friends
  body: Your friend gets 50% off their first box, and you get $25 credit once it ships. Credit expires after 90 days.
  asks:
    What's in it for me if my sister joins?: You get $25 credit once her first box ships.
    does invite credit last forever: No, it expires after 90 days.
    What deal does the person I invite get?: They get 50% off their first box.
- title: Delivery area
  body: We deliver to the 48 mainland states, but not Alaska or Hawaii. We cannot deliver to PO boxes.
  asks:
    do you serve honolulu: No, we don't deliver to Hawaii.
    Can I use a post office box as my address?: No, we can't deliver to PO boxes.
    Which parts of the country do you reach?: We deliver to the 48 mainland states.
ordinary:
- Skip next week.
- What's in my box on Thursday?
- Swap the curry for the tacos.
- Make it four servings.
- How much credit do I have?
- Change my delivery day to Monday.
- The gate code is 2281.
- Has my box shipped?
- hiya
- Add the vegan chili.
- Can you send this one to my mom's address?
- Three meals a week.
- Yes, save that.
- What was I charged last week?
- Awesome, thanks.
---
domain: ticket seller
entity: Stubhaven Tickets
snippets:
- title: Where are my e-tickets?
  body: Tickets appear in our app 72 hours before the event. Screenshots will not scan, because the barcode refreshes.
  asks:
    Paid months ago and there's still no barcode: Tickets appear in our app 72 hours before the event.
    can i get in with a screengrab: No, screenshots won't scan because the barcode refreshes.
    How early do mobile passes show up?: They appear in the app 72 hours before the event.
- title: Paper tickets
  body: Posted tickets cost £3.50 and are sent two weeks before the event. If they have not arrived three days before, collect duplicates at the box office.
  asks:
    Gig's tomorrow and nothing came in the mail: You can collect duplicates at the box office.
    price for a physical ticket: Posted tickets cost £3.50.
    When do you mail them out?: They're sent two weeks before the event.
- title: Cancelled events
  body: We automatically refund the ticket price and fees within 14 days. We do not cover travel or hotels.
  asks:
    The band called off the tour, do I need to apply for my money?: No, we automatically refund the ticket price and fees within 14 days.
    Will you repay my hotel for the axed show?: No, we don't cover travel or hotels.
    do fees come back if it's cancelled: Yes, we refund both the ticket price and fees.
- title: Postponed events
  body: Your tickets stay valid for the new date. If you cannot attend, request a refund within 21 days of the announcement.
  asks:
    The concert moved to June, must I rebuy?: No, your tickets stay valid for the new date.
    can't make the rescheduled night: You can request a refund within 21 days of the announcement.
    How long do I have to decide after a date change?: You have 21 days from the announcement to request a refund.
- title: Reselling tickets
  body: List tickets under Orders > Sell, at no more than face value. We pay you five days after the event, minus 10%.
  asks:
    Can I sell mine on at a profit?: No, you can list them at no more than face value.
    when do sellers get paid: We pay five days after the event, minus 10%.
    What cut do you take on resale?: We take 10%.
- title: Sending tickets to a friend
  body: Choose Orders > Transfer and enter their email. It is free, and they have 48 hours to accept.
  asks:
    My mate's arriving separately, how does he get his?: Choose Orders > Transfer and enter his email.
    does passing a ticket on cost anything: No, transfers are free.
    How long has she got to claim the one I sent?: She has 48 hours to accept.
- title: Booking fees
  body: We add 11% per ticket, capped at £15. There is no fee at the venue box office.
  asks:
    Why's checkout higher than the advertised price?: We add an 11% booking fee per ticket, capped at £15.
    any way to dodge the service charge: Yes, there's no fee at the venue box office.
    Is there a maximum on your surcharge?: Yes, it's capped at £15 per ticket.
- title: Ticket protection
  body: For £4 a ticket, you get a refund if illness or a transport strike stops you attending. It can only be added at checkout.
  asks:
    Can I insure tickets I bought last week?: No, protection can only be added at checkout.
    what does the £4 cover: It gives you a refund if illness or a transport strike stops you attending.
    If I'm protected and get sick, am I refunded?: Yes, protection refunds you if illness stops you attending.
- title: Presales
  body: Newsletter subscribers get a code the day before a presale. Each code works once and does not guarantee tickets.
  asks:
    How do people buy before the general public?: Newsletter subscribers get a code the day before a presale.
    can i reuse my early access code: No, each code works once.
    Am I sure to get seats with a code?: No, a code doesn't guarantee tickets.
- title: The online queue
  body: The waiting room opens 15 minutes before a sale, and places are assigned at random. Refreshing sends you to the back.
  asks:
    Should I reload while waiting in line?: No, refreshing sends you to the back.
    I joined early so why am I number 9000?: Places in the queue are assigned at random.
    when does the lobby open: The waiting room opens 15 minutes before a sale.
- title: Purchase limits
  body: You can buy six tickets per household for each event. We cancel orders above the limit without notice.
  asks:
    max tickets i can get: You can buy six per household for each event.
    Can my wife and I buy six each?: No, the limit is six per household.
    What happens if I go over the cap?: We cancel orders above the limit without notice.
- title: Accessible seating
  body: Book wheelchair spaces through the Access tab. A companion goes free with proof of disability.
  asks:
    Does my carer need to pay?: No, a companion goes free with proof of disability.
    how to get a wheelchair spot: Book it through the Access tab.
    Do you want evidence for the free helper seat?: Yes, you need proof of disability.
- title: Age restrictions
  body: Under-14s must be with an adult and are not allowed in standing areas. Babies need their own ticket.
  asks:
    Can my 12 year old go on the floor with me?: No, under-14s aren't allowed in standing areas.
    is a lap infant free: No, babies need their own ticket.
    Could a 13-year-old attend alone?: No, under-14s must be with an adult.
- title: Restricted view seats
  body: These seats have part of the stage blocked and cost 30% less. They are marked with an eye icon on the map.
  asks:
    what's the eye symbol on the seating plan: It marks restricted view seats, where part of the stage is blocked.
    Are obstructed seats discounted?: Yes, they cost 30% less.
    Will I see everything from a restricted seat?: No, part of the stage is blocked.
- title: Charged but no confirmation
  body: Check your spam folder and the Orders page. If there is no order, the pending charge drops off within five days.
  asks:
    The site crashed but my money's gone: Check your spam folder and the Orders page. If there's no order, the pending charge drops off within five days.
    never got a receipt email: Check your spam folder and the Orders page.
    How long does a failed purchase stay on my card?: The pending charge drops off within five days.
- title: Sold-out events
  body: Join the waitlist on the event page. If tickets come up, we text you and hold them for two hours.
  asks:
    Everything's gone, any chance of getting in?: Join the waitlist on the event page and we'll text you if tickets come up.
    how fast must i respond to a waitlist offer: We hold the tickets for two hours.
    How will I hear if seats free up?: We text you if you're on the waitlist.
ordinary:
- Two tickets for Saturday's show.
- What row am I in?
- Transfer one to leo@example.com.
- Any jazz on this weekend?
- Order SH-771204.
- Put me on the waitlist.
- The balcony is fine.
- Has my resale listing sold?
- Evening!
- Add ticket protection.
- Can you resend my confirmation?
- Yes, buy them.
- What events have I got coming up?
- No, the later date.
- Nice one, thanks.
