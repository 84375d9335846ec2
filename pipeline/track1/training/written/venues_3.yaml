# Model-written training text. The businesses and their facts are invented.
---
domain: daycare
entity: Little Wren Daycare
snippets:
- title: What ages does Little Wren Daycare accept?
  body: Little Wren Daycare takes children from 6 months to 5 years old.
  asks:
    My baby is 3 months. Is she old enough?: No, they take children from 6 months old.
    Up to what age can he stay?: They take children up to 5 years old.
    Would they have a two year old?: Yes, they take children from 6 months to 5 years old.
- title: What are drop off and pick up times?
  body: Drop off is 7:15-9:00 am and pick up is 3:30-6:00 pm.
  asks:
    How early can I bring her in?: Drop off starts at 7:15 am.
    Could I collect him at 5:30?: Yes, pick up is from 3:30-6:00 pm.
    What's the latest I can come for her?: Pick up ends at 6:00 pm.
- title: Is there a late pickup fee?
  body: Late pickup is charged at $1 per minute.
  asks:
    What if I get stuck in traffic on the way to get him?: Late pickup is charged at $1 per minute.
    Do they penalize parents who run late?: Yes, they charge $1 per minute for late pickup.
    Is it free if I collect her a bit after closing?: No, late pickup costs $1 per minute.
- title: Are meals provided?
  body: Breakfast, lunch and an afternoon snack are included in tuition.
  asks:
    Do I have to pack a lunchbox?: No, lunch is included in tuition.
    Do the kids get dinner?: No, they get breakfast, lunch and an afternoon snack.
    Is food an extra cost?: No, breakfast, lunch and an afternoon snack are included in tuition.
- title: Are nuts allowed at Little Wren Daycare?
  body: No nuts of any kind are allowed in the building.
  asks:
    Can I send a peanut butter sandwich?: No, nuts of any kind aren't allowed in the building.
    My son has a cashew allergy. Is it a nut free place?: Yes, no nuts of any kind are allowed in the building.
    What's the rule on almonds?: No nuts of any kind are allowed in the building.
- title: Do you supply diapers?
  body: Diapers and wipes are not supplied. Parents must bring them.
  asks:
    Are nappies included?: No, parents must bring diapers and wipes.
    Should I send in wipes?: Yes, parents must bring wipes and diapers.
    Who provides the changing supplies?: Parents must bring their own diapers and wipes.
- title: Does my child need to be potty trained?
  body: Children do not need to be potty trained to attend.
  asks:
    He's still in diapers, is that a dealbreaker?: No, children don't need to be potty trained to attend.
    Will they take a kid who can't use the toilet yet?: Yes, children don't need to be potty trained.
    Is toilet training a requirement?: No, it isn't required to attend.
- title: What is the staff ratio at Little Wren Daycare?
  body: There is 1 teacher for every 4 infants and 1 for every 8 preschoolers.
  asks:
    How many babies does each carer look after?: There is 1 teacher for every 4 infants.
    And how well staffed is the preschool room?: They have 1 teacher for every 8 preschoolers.
    Is it one adult per baby?: No, there is 1 teacher for every 4 infants.
- title: Can I watch on a webcam?
  body: Little Wren Daycare does not offer live cameras for parents.
  asks:
    Is there a video feed I can check from work?: No, they don't offer live cameras for parents.
    Can I peek in on her through a livestream?: No, there are no live cameras for parents.
    How do I log in to the nanny cam?: Little Wren Daycare doesn't offer live cameras for parents.
- title: Is there an outdoor play area?
  body: Yes, there is a fenced yard with a sandbox and slide.
  asks:
    Do the children have somewhere to run around outside?: Yes, there's a fenced yard with a sandbox and slide.
    Is the playground enclosed?: Yes, the yard is fenced.
    What's in the garden for them?: The yard has a sandbox and a slide.
- title: When is nap time?
  body: Nap time is from 12:30 to 2:30 pm every day.
  asks:
    Do the kids get a sleep during the day?: Yes, nap time is from 12:30 to 2:30 pm every day.
    When do they wake them from their rest?: Nap time ends at 2:30 pm.
    She goes down around one. When do they put them down?: Nap time starts at 12:30 pm.
- title: Is Little Wren Daycare open on weekends?
  body: The daycare is not open on Saturday or Sunday.
  asks:
    I work Saturdays, can they have him then?: No, they aren't open on Saturday or Sunday.
    Is it weekdays only?: Yes, they're not open on Saturday or Sunday.
    What are their Sunday hours?: The daycare isn't open on Sunday.
- title: Is there a sibling discount?
  body: Second child get 12% off the tuition.
  asks:
    I have twins. Do I save anything?: Yes, the second child gets 12% off tuition.
    Is it full price for both kids?: No, the second child gets 12% off.
    How much comes off for a brother or sister?: The second child gets 12% off tuition.
- title: Can my child attend part time?
  body: Part time care is offered for 2 or 3 days a week.
  asks:
    Does she have to go all five days?: No, they offer part time care for 2 or 3 days a week.
    Could we do just one day a week?: Part time care is offered for 2 or 3 days a week.
    What reduced schedules do they have?: They offer 2 or 3 days a week.
- title: Do I get a refund for missed days?
  body: No refunds are given for sick days or vacations.
  asks:
    Do we still pay when we're away on holiday?: Yes, they don't give refunds for vacations.
    If he's home with a cold do I get money back?: No, there are no refunds for sick days.
    How are absences credited?: They don't give refunds for sick days or vacations.
- title: What languages are spoken at Little Wren Daycare?
  body: Teachers speak English, Spanish and Portuguese.
  asks:
    We speak Portuguese at home, does anyone there?: Yes, their teachers speak Portuguese.
    Do any of the staff know Mandarin?: No, the teachers speak English, Spanish and Portuguese.
    Is it English only?: No, the teachers also speak Spanish and Portuguese.
ordinary:
- I need to find a daycare close to Birch Hill.
- Can you set up a tour for Tuesday morning?
- Do they have an opening starting March 1st?
- Her name is Noor and she's two.
- What's the postcode?
- Are there any others in that neighborhood?
- I go back to work in six weeks and honestly I've left this far too late, so whatever you can find in the mid price range would be great.
- Could the visit be at 10 rather than 9?
- Both of us will be coming.
- What number do I call?
- Is that one on the cheap side?
- Yes, lock that in.
- Can you remind me what day I booked?
- Hi, hope you can help.
- That's a relief, thank you.
---
domain: florist
entity: Thistle & Twine Flowers
snippets:
- title: Does Thistle & Twine Flowers offer same day delivery?
  body: Same day delivery is available on orders placed before 1 pm.
  asks:
    I forgot her birthday! Can flowers get there today?: Yes, if you place the order before 1 pm.
    What's the deadline for getting them out the same day?: Orders must be placed before 1 pm for same day delivery.
    If I order at four will they still go out that day?: No, same day delivery is for orders placed before 1 pm.
- title: What is the delivery charge?
  body: Delivery is $9 in town and $16 to the suburbs.
  asks:
    Do they bring them for free?: No, delivery is $9 in town and $16 to the suburbs.
    She lives out in the suburbs, what's that cost to send?: Delivery to the suburbs is $16.
    How much extra to have it dropped off in town?: In-town delivery is $9.
- title: Can I choose an exact delivery time?
  body: Exact delivery times cannot be guaranteed.
  asks:
    Can they promise to arrive right at noon?: No, they can't guarantee exact delivery times.
    Is the drop-off hour guaranteed?: No, exact delivery times aren't guaranteed.
    It's crucial that the driver turns up on the dot.: Unfortunately, they can't guarantee exact delivery times.
- title: What if nobody is home?
  body: If no one is home the driver leave the flowers in a shady spot and texts the recipient.
  asks:
    What happens if she's out when they come?: The driver leaves the flowers in a shady spot and texts her.
    Does somebody have to answer the door?: No, the driver will leave the flowers in a shady spot and text the recipient.
    Will he be notified if they're left outside?: Yes, the driver texts the recipient.
- title: Do you sell houseplants?
  body: The shop sells orchids, ferns and succulents in pots.
  asks:
    Could I get a potted orchid?: Yes, they sell orchids in pots.
    What living plants do they have?: They sell potted orchids, ferns and succulents.
    Do they only do cut flowers?: No, they also sell orchids, ferns and succulents in pots.
- title: Does Thistle & Twine Flowers sell artificial flowers?
  body: No, Thistle & Twine Flowers does not sell silk or artificial flowers.
  asks:
    Do they have fake ones that last forever?: No, they don't sell silk or artificial flowers.
    Can I get a silk arrangement?: No, they don't sell silk flowers.
    My aunt has hay fever so I was thinking faux blooms.: Unfortunately, they don't sell artificial flowers.
- title: Is a card included?
  body: Every bouquet comes with a free card for a message up to 200 characters.
  asks:
    Can I add a little note?: Yes, every bouquet comes with a free card for up to 200 characters.
    Is the message card extra?: No, the card is free.
    How much can I write?: Your message can be up to 200 characters.
- title: Do you do wedding flowers?
  body: Yes, wedding flowers are available and need to be ordered at least 8 weeks ahead.
  asks:
    Could they handle my bridal bouquet?: Yes, they do wedding flowers if ordered at least 8 weeks ahead.
    We're getting married in three weeks, is that enough notice?: No, wedding flowers need to be ordered at least 8 weeks ahead.
    How much lead time for a wedding?: They need at least 8 weeks.
- title: Is a deposit needed for weddings?
  body: Weddings require a non-refundable 30% deposit.
  asks:
    How much is due upfront for the big day?: They require a non-refundable 30% deposit.
    Would I get my down payment back if the wedding's off?: No, the 30% deposit is non-refundable.
    Can I pay for all the wedding flowers afterwards?: No, weddings require a non-refundable 30% deposit.
- title: Does Thistle & Twine Flowers sell balloons?
  body: Balloons are not sold at this shop.
  asks:
    Can they tie a helium balloon to it?: No, they don't sell balloons.
    Any birthday balloons there?: No, this shop doesn't sell balloons.
    What do their balloons cost?: Thistle & Twine Flowers doesn't sell balloons.
- title: How much is a dozen roses?
  body: A dozen roses is $54 wrapped or $68 in a vase.
  asks:
    What's the price for twelve roses with a vase?: A dozen roses in a vase is $68.
    Are roses cheaper without the container?: Yes, a dozen is $54 wrapped versus $68 in a vase.
    He loves roses. What am I looking at for a dozen?: A dozen roses is $54 wrapped or $68 in a vase.
- title: Is there a freshness guarantee?
  body: Flowers that wilt within 5 days are replaced for free.
  asks:
    What if they droop after two days?: Flowers that wilt within 5 days are replaced for free.
    Would I pay for a replacement if they die the next day?: No, flowers that wilt within 5 days are replaced for free.
    How long are the blooms guaranteed?: They're replaced for free if they wilt within 5 days.
- title: Can I send flowers anonymously?
  body: Yes, the sender's name is kept private on request.
  asks:
    I want to be a secret admirer. Will they keep quiet?: Yes, they keep the sender's name private on request.
    Does my name have to be on it?: No, your name is kept private on request.
    I'd prefer she not know who they're from.: They'll keep your name private on request.
- title: Does Thistle & Twine Flowers run workshops?
  body: The shop does not hold flower arranging classes.
  asks:
    Can I learn to make bouquets there?: No, they don't hold flower arranging classes.
    Do they teach floristry?: No, the shop doesn't hold flower arranging classes.
    When's the next arranging lesson?: Unfortunately, they don't hold flower arranging classes.
- title: Where do your flowers come from?
  body: Flowers come from local farms May through September and are imported the rest of the year.
  asks:
    Are the stems locally grown?: They come from local farms May through September and are imported the rest of the year.
    Would a January bouquet be local?: No, in January their flowers are imported.
    Which months do they buy from nearby growers?: They use local farms May through September.
- title: Do you have a subscription?
  body: Weekly or monthly subscriptions are offered from $32 per bouquet.
  asks:
    Can I get flowers on a recurring basis?: Yes, they offer weekly or monthly subscriptions from $32 per bouquet.
    Is there a daily plan?: No, subscriptions are weekly or monthly.
    What's the starting price on a standing order?: Subscriptions start from $32 per bouquet.
ordinary:
- Can you find a florist around Kingsway?
- I'd like to order a bunch of tulips for Friday.
- Send them to 19 Carver Street.
- What's the shop's phone number?
- Is there a fancier one you'd suggest?
- Make it yellow rather than pink.
- My neighbor has been so good about feeding the cat while we were away and I want to thank her, so I need a flower shop, any part of town.
- Could you change the date to the 12th?
- Did you get my order in?
- Where is it?
- No, just the one.
- What's the reference for that order?
- Are they in the centre?
- Sounds lovely.
- That'll be all.
---
domain: bowling
entity: Comet Lanes
snippets:
- title: How much is a game at Comet Lanes?
  body: Games are $4.50 per person before 5pm and $7 after 5pm.
  asks:
    Is it cheaper to bowl in the afternoon?: Yes, games are $4.50 per person before 5pm and $7 after.
    What would we each pay for an evening game?: Games are $7 per person after 5pm.
    What are their rates?: It's $4.50 per person per game before 5pm and $7 after 5pm.
- title: How much is shoe rental?
  body: Shoe rental is $3.75 a pair and is not included in the game price.
  asks:
    Do shoes come with the game?: No, shoe rental is a separate $3.75 a pair.
    What's it cost to hire footwear?: Shoe rental is $3.75 a pair.
    Will I pay extra for bowling shoes?: Yes, they're $3.75 a pair.
- title: What shoe sizes do you have?
  body: Rental shoes run from toddler size 7 to men's size 16.
  asks:
    I wear a men's 15, will they have a pair?: Yes, their rental shoes go up to men's size 16.
    How small do the shoes go?: They start at toddler size 7.
    Have they got a men's 18?: No, rental shoes go up to men's size 16.
- title: Can I bowl in my own sneakers?
  body: Street shoes are not allowed on the lanes.
  asks:
    Are regular trainers okay to play in?: No, street shoes aren't allowed on the lanes.
    Do I really have to change out of my normal shoes?: Yes, street shoes are not allowed on the lanes.
    I'd prefer to keep my boots on.: I'm sorry, street shoes aren't allowed on the lanes.
- title: Does Comet Lanes have bumpers?
  body: Yes, every lane has bumpers, and ball ramps are available for small kids.
  asks:
    My five year old always hits the gutter. Are there rails?: Yes, every lane has bumpers.
    Is there something to help a little one roll the ball?: Yes, ball ramps are available for small kids.
    Which lanes have the gutter guards?: Every lane has bumpers.
- title: How many people can share a lane?
  body: A maximum of 6 bowlers can play on one lane.
  asks:
    Can all eight of us be on one lane?: No, the maximum is 6 bowlers per lane.
    What's the player limit?: Up to 6 bowlers can play on one lane.
    Would five of us need to split up?: No, up to 6 bowlers can play on one lane.
- title: When is glow bowling?
  body: Glow bowling runs Friday 9pm-midnight and Saturday 7pm-1am.
  asks:
    When do the blacklights come on Saturdays?: Glow bowling starts at 7pm on Saturday.
    Is there cosmic bowling midweek?: No, glow bowling runs on Friday and Saturday.
    Fun! How late does the neon session go on Friday?: It runs until midnight on Friday.
- title: Is there a bar at Comet Lanes?
  body: Comet Lanes does not serve alcohol.
  asks:
    Can we get a pitcher of beer?: No, they don't serve alcohol.
    Is it alcohol free? It's for a youth group.: Comet Lanes does not serve alcohol.
    What cocktails do they make?: Unfortunately, they don't serve alcohol.
- title: What food is sold?
  body: The snack counter sells pizza, nachos, hot dogs and soft drinks.
  asks:
    Can we grab a slice there?: Yes, the snack counter sells pizza.
    Do they do burgers?: No, they sell pizza, nachos, hot dogs and soft drinks.
    We'll be hungry. What can we eat?: The snack counter has pizza, nachos and hot dogs.
- title: Can I bring outside food?
  body: Outside food is not permitted, except for birthday cakes.
  asks:
    May we bring a cake for the birthday girl?: Yes, birthday cakes are permitted.
    Can we carry in our own sandwiches?: No, outside food isn't permitted except for birthday cakes.
    What's the policy on bringing snacks from home?: Outside food is not permitted, apart from birthday cakes.
- title: Does Comet Lanes have an arcade?
  body: There is a arcade with 20 games and air hockey.
  asks:
    Are there video games for the teens?: Yes, there's an arcade with 20 games.
    Can we play air hockey?: Yes, the arcade has air hockey.
    How large is the game room?: The arcade has 20 games and air hockey.
- title: Are there pool tables?
  body: There are no pool tables at Comet Lanes.
  asks:
    Could we shoot some billiards after?: No, they don't have pool tables.
    Is there pool as well as bowling?: No, there are no pool tables at Comet Lanes.
    My dad would rather rack up a game of eight ball.: Unfortunately, they have no pool tables.
- title: Do you host birthday parties?
  body: Party packages are $160 for up to 10 children and include 2 hours of bowling.
  asks:
    Can my son celebrate turning nine there?: Yes, party packages are $160 for up to 10 children.
    How much lane time comes with the party deal?: It includes 2 hours of bowling.
    Does the birthday package cover 14 kids?: No, the $160 package is for up to 10 children.
- title: Is there a pro shop at Comet Lanes?
  body: No, there is no pro shop or ball drilling.
  asks:
    Can I get my ball redrilled?: No, they don't do ball drilling.
    Do they have a store for bowling gear?: No, there is no pro shop.
    I need new finger holes put in.: Unfortunately, Comet Lanes has no pro shop or ball drilling.
- title: Are there leagues?
  body: Adult leagues play on Monday and Wednesday nights.
  asks:
    I'd like to join a team. Is there anything competitive?: Yes, adult leagues play on Monday and Wednesday nights.
    Which evenings are league play?: Adult leagues play on Monday and Wednesday nights.
    Is Thursday a league night?: No, the adult leagues play on Monday and Wednesday.
- title: Is Comet Lanes wheelchair accessible?
  body: Lanes 1 to 4 have ramps for wheelchair users.
  asks:
    My friend is in a wheelchair, can he bowl?: Yes, lanes 1 to 4 have ramps for wheelchair users.
    Which lanes have disabled access?: Lanes 1 to 4 have wheelchair ramps.
    Is there a ramp up to lane 2?: Yes, lanes 1 to 4 have ramps.
ordinary:
- Is there a bowling alley in the east?
- Get us a lane on Saturday at 7.
- There will be five of us.
- Is 8 o'clock free instead?
- What's the address and phone?
- Any other alleys to choose from?
- I got stuck organizing the office outing again this year and nobody could agree, so bowling it is, what's near downtown?
- Can you add a second lane to my reservation?
- Under Pruitt, P R U I T T.
- Is it a budget place?
- Nope, that's it.
- What's the booking ID?
- Which neighborhood would that be?
- Let me check with my wife first.
- Awesome, thanks!
---
domain: golf
entity: Heron Ridge Golf Course
snippets:
- title: What are the green fees at Heron Ridge Golf Course?
  body: 18 holes cost $48 on weekdays and $65 on weekends.
  asks:
    What's a full round on a Sunday?: 18 holes cost $65 on weekends.
    Is it the same price all week?: No, it's $48 on weekdays and $65 on weekends.
    How much to play eighteen on a Tuesday?: It's $48 on weekdays.
- title: Do I need to be a member?
  body: Heron Ridge Golf Course is open to the public and no membership is needed.
  asks:
    Is it a private club?: No, it's open to the public.
    Can anyone play there?: Yes, it is open to the public and no membership is needed.
    I don't belong to any club, hope that's okay.: That's fine, no membership is needed.
- title: Is there a dress code?
  body: Collared shirts are required. Jeans and tank tops are not allowed.
  asks:
    Can I play in denim?: No, jeans aren't allowed.
    What should I wear?: You need a collared shirt, and jeans and tank tops are not allowed.
    Does my shirt need a collar?: Yes, collared shirts are required.
- title: Can I rent clubs?
  body: Right and left handed club sets rent for $30 a round.
  asks:
    I'm a lefty and didn't fly with my bag. Can they help?: Yes, left handed club sets rent for $30 a round.
    What's the fee for borrowing a set?: Club sets rent for $30 a round.
    Must I bring my own clubs?: No, you can rent a set for $30 a round.
- title: How much is a cart at Heron Ridge Golf Course?
  body: Riding carts are $17 per player and push carts are $6.
  asks:
    Is a buggy free with the round?: No, riding carts are $17 per player.
    What do they charge for a pull trolley?: Push carts are $6.
    Is the cart fee per person?: Yes, riding carts are $17 per player.
- title: Can I walk the course?
  body: Walking is allowed any time except weekends before noon.
  asks:
    Could I go on foot Saturday morning?: No, walking isn't allowed on weekends before noon.
    Am I forced to ride on a weekday?: No, walking is allowed any time on weekdays.
    I like the exercise. When is walking okay?: You can walk any time except weekends before noon.
- title: Are caddies available?
  body: The course does not have caddies.
  asks:
    Can I hire someone to carry my bag?: No, the course doesn't have caddies.
    Is there a caddie program?: No, they don't have caddies.
    What does a caddie cost there?: Heron Ridge Golf Course doesn't have caddies.
- title: Does Heron Ridge Golf Course have a driving range?
  body: Yes, there is a grass driving range with 25 stations.
  asks:
    Is there somewhere to warm up my swing?: Yes, there's a grass driving range with 25 stations.
    Would I be hitting off mats at the range?: It's a grass driving range.
    How many bays are at the practice range?: The range has 25 stations.
- title: What are the driving range hours?
  body: The range is open 6:30 am to 7 pm Tuesday-Sunday and 11 am to 7 pm on Monday.
  asks:
    Can I hit a bucket early on Monday, say 8?: No, the range opens at 11 am on Monday.
    When does the range shut?: The range closes at 7 pm.
    What time can I start practicing on a Friday?: The range opens at 6:30 am on Friday.
- title: Are metal spikes allowed?
  body: Metal spikes is not allowed, soft spikes only.
  asks:
    My old shoes have steel cleats. Is that fine?: No, only soft spikes are allowed.
    Are plastic soft spikes okay?: Yes, soft spikes are allowed.
    Any rule about cleats?: Yes, metal spikes aren't allowed, only soft spikes.
- title: What happens if it rains?
  body: If the course closes for weather you get a rain check. Cash refunds are not given.
  asks:
    Do I get my money back if a storm shuts the course?: No, you get a rain check rather than a cash refund.
    The forecast looks iffy. What's their weather policy?: If the course closes for weather you get a rain check, but no cash refund.
    Can I play another day if they close for lightning?: Yes, you get a rain check if the course closes for weather.
- title: Does Heron Ridge Golf Course give lessons?
  body: A teaching pro gives 45 minute lessons for $70.
  asks:
    Could someone there help fix my slice?: Yes, a teaching pro gives 45 minute lessons for $70.
    How long is a session with the pro?: Lessons are 45 minutes.
    What's instruction going to cost?: A 45 minute lesson is $70.
- title: Can I bring a cooler?
  body: No, personal coolers are not permitted on the course.
  asks:
    Can we take an ice chest out with us?: No, personal coolers aren't permitted on the course.
    Does the cool box have to stay in the car?: Personal coolers are not permitted on the course.
    We usually strap our own cooler to the cart.: Unfortunately, personal coolers aren't permitted on the course.
- title: Are fivesomes allowed?
  body: Groups are limited to four players.
  asks:
    Can five of us tee off together?: No, groups are limited to four players.
    How big can a playing group be?: A group can have up to four players.
    Is a threesome within the group limit?: Yes, groups can have up to four players.
- title: How long is Heron Ridge Golf Course?
  body: The course is a par 71 and measures 6,540 yards from the back tees.
  asks:
    What's the yardage from the tips?: It measures 6,540 yards from the back tees.
    Is it a par 72?: No, it's a par 71.
    What's par there?: The course is a par 71.
- title: Can non-golfers come along?
  body: Spectators are not allowed on the course.
  asks:
    Can my wife ride along just to watch?: No, spectators aren't allowed on the course.
    Is it players only out there?: Yes, spectators are not allowed on the course.
    My grandpa would like to follow us round without playing.: I'm sorry, spectators aren't allowed on the course.
ordinary:
- Find me a golf course north of the city.
- Any tee times Sunday around 8?
- Book it for three players.
- What about an hour later?
- Could I have the zip code?
- Which course would you go with?
- My father-in-law is visiting and I'm trying to make a good impression, so money's no object, what's the best you've got?
- Drop one player from the booking, please.
- What town is that in?
- That time suits us.
- Can I get the clubhouse number?
- Is there a confirmation for me?
- Anything less expensive?
- Afternoon, how are you?
- Great, wish me luck.
---
domain: ski
entity: Mount Tamarack Ski Area
snippets:
- title: How much is a lift ticket at Mount Tamarack Ski Area?
  body: Lift tickets are $89 for adults and $52 for ages 6-17. Children 5 and under ski free.
  asks:
    Do I pay for my four year old?: No, children 5 and under ski free.
    What's a day on the slopes for a teenager?: Lift tickets are $52 for ages 6-17.
    How much is an adult pass?: An adult lift ticket is $89.
- title: Are lift tickets refundable?
  body: Lift tickets are non-refundable and cannot be transferred.
  asks:
    Can I get my money back if I don't go?: No, lift tickets are non-refundable.
    Could my brother use my pass instead?: No, lift tickets can't be transferred.
    Is the ticket purchase final?: Yes, lift tickets are non-refundable.
- title: What time do the lifts run?
  body: Lifts run 9:00 to 4:00 on weekdays and 8:30 to 4:30 on weekends.
  asks:
    When's first chair on Saturday?: Lifts start at 8:30 on weekends.
    How late can I ride up on a Wednesday?: Lifts run until 4:00 on weekdays.
    Do the chairs start earlier at the weekend?: Yes, they start at 8:30 on weekends and 9:00 on weekdays.
- title: Is there night skiing?
  body: Mount Tamarack Ski Area does not offer night skiing.
  asks:
    Can we ski after dark?: No, they don't offer night skiing.
    Are there floodlit evening sessions?: No, Mount Tamarack doesn't offer night skiing.
    I'd love to get some runs in under the lights.: Unfortunately, they don't offer night skiing.
- title: Is snowboarding allowed at Mount Tamarack Ski Area?
  body: Yes, snowboarders are welcome on all trails.
  asks:
    Is it a skiers only mountain?: No, snowboarders are welcome on all trails.
    My daughter rides a board. Can she come?: Yes, snowboarders are welcome on all trails.
    Which runs can boarders use?: Snowboarders can use all trails.
- title: What equipment can I rent?
  body: The rental shop has skis, snowboards, boots, poles and helmets. Clothing is not rented.
  asks:
    Can I hire a jacket and snow pants?: No, they don't rent clothing.
    Do they have helmets to borrow?: Yes, the rental shop has helmets.
    We own nothing. What gear can they set us up with?: They rent skis, snowboards, boots, poles and helmets.
- title: How much are rentals?
  body: A full rental package is $44 per day, and a helmet is $10 more.
  asks:
    What's the daily cost for hiring gear?: A full package is $44 per day, plus $10 for a helmet.
    Is the helmet part of the package price?: No, a helmet is $10 more.
    Can I get kitted out for under $40?: No, a full rental package is $44 per day.
- title: Are helmets required?
  body: Helmets are required for anyone under 18 and optional for adults.
  asks:
    Does my ten year old have to wear head protection?: Yes, helmets are required for anyone under 18.
    I'm 40, can I ski in just a beanie?: Yes, helmets are optional for adults.
    Who has to put a helmet on?: Anyone under 18 must wear a helmet.
- title: Does Mount Tamarack Ski Area have lessons?
  body: Group lessons start at 10 am and 1:30 pm daily and last 2 hours.
  asks:
    I've never skied. Can someone teach me?: Yes, group lessons start at 10 am and 1:30 pm daily.
    Is there an afternoon class?: Yes, a group lesson starts at 1:30 pm daily.
    How long does ski school go for?: Group lessons last 2 hours.
- title: How many trails are there?
  body: There are 42 trails, 12 beginner, 19 intermediate and 11 expert.
  asks:
    Are there easy runs for novices?: Yes, there are 12 beginner trails.
    How much is there for an advanced skier?: They have 11 expert trails.
    How many runs in total?: There are 42 trails.
- title: Can we go sledding?
  body: Sledding and tubing are not permitted on the mountain.
  asks:
    Can the kids bring their toboggan?: No, sledding isn't permitted on the mountain.
    Is there a tubing hill?: No, tubing is not permitted there.
    Where's a good spot to sled?: Unfortunately, sledding isn't permitted on the mountain.
- title: Does Mount Tamarack Ski Area make snow?
  body: Snow machines covers 70% of the trails.
  asks:
    It's been a dry winter, do they have snow guns?: Yes, snow machines cover 70% of the trails.
    Do they rely only on natural snowfall?: No, snow machines cover 70% of the trails.
    How much terrain gets artificial snow?: Snow machines cover 70% of the trails.
- title: Is there lodging on the mountain?
  body: There is no overnight lodging at Mount Tamarack Ski Area.
  asks:
    Can we sleep right by the slopes?: No, there is no overnight lodging at the ski area.
    Do they have cabins?: No, they have no overnight lodging.
    We'd like a ski-in room for the night.: Unfortunately, Mount Tamarack has no overnight lodging.
- title: Do I need chains to drive up?
  body: Chains or four wheel drive are required on the access road when it is snowing.
  asks:
    Can I get up there in a regular sedan?: When it's snowing, you need chains or four wheel drive on the access road.
    I have a 4x4. Must I chain up as well?: No, either chains or four wheel drive is enough.
    When are tire chains mandatory?: Chains or four wheel drive are required when it is snowing.
- title: Can I fly a drone?
  body: No, drones are banned over the whole ski area.
  asks:
    Could I get aerial footage with my quadcopter?: No, drones are banned over the whole ski area.
    Are drones off limits?: Yes, they're banned over the whole ski area.
    Where am I allowed to launch my drone?: Drones are banned over the whole ski area.
- title: Can I get my skis waxed at Mount Tamarack Ski Area?
  body: The tune shop does a hot wax for $15 in about 20 minutes.
  asks:
    My bases are dry, can anyone there sort them out?: Yes, the tune shop does a hot wax for $15.
    Would I have to leave my skis overnight for a wax?: No, a hot wax takes about 20 minutes.
    What's the price of waxing?: A hot wax is $15.
ordinary:
- We want to go skiing somewhere in the northern valley.
- Can you get me four tickets for January 18th?
- Two adults, two children.
- Is that date sold out?
- What's the mailing address?
- What other ski areas do you know of?
- The kids have a long weekend and they've been pestering me since Christmas, so I guess I'm after something moderately priced.
- Could you swap Saturday for Sunday?
- Yes, purchase them.
- What's their main phone line?
- Which region is it in?
- Do you have the order reference handy?
- Hold on, let me look at my calendar.
- Are you a real person?
- Thanks, we can't wait.
