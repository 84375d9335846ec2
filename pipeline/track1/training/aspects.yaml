# What reviews speak of. Model-written, from the words that are frequent in DSTC11's knowledge base.
#
# says:   a clause bears on the aspect if it matches this, and does not match `unless`
# faq:    likewise, an FAQ entry's question
# good, bad: what a summary says of a favourable and of an unfavourable review; left out for a question of fact
# dish:   the aspect holds for one dish at a time, in the reviews that list it; {} stands for its name
# by_name: so does a sentence that says what the dish was like
# asks:   questions; (a|b) draws one of its parts

- name: the view
  says: '\bviews?\b|scener|scenic|vista|overlook|look(ed|s|ing) out|visuals'
  unless: 'point of view'
  good: the view is great
  bad: the view is not very good
  asks:
    - (Does it have|Do they offer|Is there|Will I get) a (nice|good|scenic|lovely|decent) view?
    - (How is|What is|What do people say about) the (view|scenery)( from there| from the windows|)?
    - Is there anything (nice|pretty|interesting) to look at outside?

- name: the noise
  domain: hotel
  says: 'quiet|nois[ey]|\bloud|silen|peaceful|disturb|thin walls|walls were.*thin|could hear|soundproof'
  good: it is quiet
  bad: it is noisy
  asks:
    - Is (it|the place|the room|the area) (quiet|noisy|loud|peaceful|calm)( at night| there|)?
    - (How is|What about|Do people complain about) the noise( level|)?
    - (I am a light sleeper.|I need peace and quiet.) (Will I be disturbed|Are the walls thin|Can you hear other people)?

- name: the noise
  domain: restaurant
  says: 'quiet|nois[ey]|\bloud|peaceful|hear (each other|ourselves)'
  unless: 'quiet (a|good|delicious|expensive|tasty|nice|afford)'
  good: it is quiet
  bad: it is noisy
  asks:
    - Is it (quiet|noisy|loud|too loud to talk)( in there| inside|)?
    - How (noisy|loud|quiet) does it get?

- name: the wifi
  says: 'wi-?\s?fi|internet|wireless'
  unless: '^(?!.*(fast|slow|speed|reliab|stable|strong|weak|signal|connect|spotty|quality|worked)).*\bfree (wi|inter)'
  faq: 'wi-?\s?fi|internet|wireless'
  good: the wifi is good
  bad: the wifi is poor
  asks:
    - Is the (wifi|Wi-Fi|internet|connection) (any good|fast|reliable|strong|slow|stable)?
    - (How is|How fast is|What do people say about) the (wifi|internet)?
    - (Can I|Will I be able to) (stream|work online|make video calls) there without trouble?

- name: the price of the wifi
  domain: hotel
  says: '(free|fee|charg|pay|paid|cost|expensive|complimentary).{0,40}(wi-?\s?fi|internet)|(wi-?\s?fi|internet).{0,40}(free|fee|charg|cost|expensive)'
  faq: 'wi-?\s?fi|internet|wireless'
  asks:
    - (Is the wifi free|Do they charge for the internet|Do guests mind the wifi fee)?

- name: the cleanliness of the rooms
  domain: hotel
  says: '\b(un)?clean|spotless|dirty|pristine|immaculate|tidy|dust|filth|stain|messy|sanit'
  unless: 'bathroom|restroom|shower|toilet|tub\b|clothes|laundry|kitchen|dry.clean'
  good: the rooms are clean
  bad: the rooms are not clean
  asks:
    - Are the rooms (clean|spotless|tidy|dirty|well cleaned|kept clean)?
    - (How clean is|How well kept is) (the room|the place|it)?
    - Has anyone complained about (dirt|dust|dirty rooms|the cleanliness)?

- name: the bathrooms
  domain: hotel
  says: '(bathroom|restroom|toilet|\btub\b).*(clean|spotless|dirty|pristine|immaculate|hair|filth|mold|sanit|gross|messy)|(clean|spotless|dirty|pristine|immaculate|hair|filth|mold|sanit|gross|messy).*(bathroom|restroom|toilet|\btub\b|shower)'
  good: the bathrooms are clean
  bad: the bathrooms are not clean
  asks:
    - (Are the bathrooms|Is the bathroom|Is the toilet|Are the restrooms) (clean|spotless|dirty|sanitary|well cleaned)?
    - How (clean|hygienic) are the bathrooms?

- name: the water pressure
  domain: hotel
  says: 'pressure|\bshowers?\b'
  unless: '^(?!.*pressure).*(clean|dirty|hair|mold)'
  good: the water pressure is good
  bad: the water pressure is low
  asks:
    - (How is|What do guests say about|What about) the water pressure( in the shower|)?
    - (Is there|Do the showers have|Does the bathroom have) (good|strong|decent|high|enough) (water |)pressure?
    - (Is the shower|Are the showers) (powerful|strong|weak|any good)?

- name: the size of the rooms
  domain: hotel
  says: 'spacious|cramped|roomy|(plenty|lots?) of (room|space)|\btiny|\brooms?\b.{0,40}\b(small|big|large|huge|size)|\b(small|big|large|huge|size)\w*\b.{0,15}\brooms?\b|space.{0,20}room|room.{0,25}space'
  good: the rooms are spacious
  bad: the rooms are small
  asks:
    - Are the rooms (big|large|spacious|small|cramped|roomy|a good size)?
    - How (big|large|spacious) are the rooms?
    - Will (I|we) have enough space in the room?

- name: the beds
  domain: hotel
  says: '\bbeds?\b|mattress|pillow'
  unless: 'bed (and|&) breakfast|extra bed|to bed\b'
  good: the beds are comfortable
  bad: the beds are uncomfortable
  asks:
    - (Are the beds|Is the bed|Is the mattress) (comfortable|comfy|soft|too hard|any good)?
    - How (comfortable|good) are the beds?

- name: the breakfast
  domain: hotel
  says: 'breakfast|morning meal|meal in the morning'
  unless: 'bed (and|&) breakfast'
  faq: '(?<!and )(?<!& )breakfast'
  good: the breakfast is good
  bad: the breakfast is disappointing
  asks:
    - Is (the|their) breakfast (good|tasty|worth it|any good|filling|varied)?
    - (How is|What do guests think of) the (breakfast|breakfast selection|food in the morning)?

- name: the staff
  domain: hotel
  says: '\bstaff|employee|\bhosts?\b|owner|receptionist|personnel|customer service|unprofessional|\brude'
  good: the staff are friendly
  bad: the staff are not helpful
  asks:
    - (Is the staff|Are the staff|Are the employees|Are the people there) (friendly|helpful|polite|rude|professional|nice)?
    - How (is the service|do they treat guests|is the staff)?

- name: the service
  domain: restaurant
  says: '\bservice|\bstaff|waiter|waitress|\bservers?\b|waitstaff|bartender|hostess|employee'
  unless: '(delivery|take.?out) service'
  good: the service is great
  bad: the service is poor
  asks:
    - Is the service (good|great|fast|slow|friendly|attentive)?
    - Are the (waiters|servers|staff) (friendly|attentive|polite|rude|quick)?
    - How (is the service|do they treat their customers)?

- name: the location
  says: '(?<!this )(?<!that )\blocation|(good|great|nice|bad|poor|convenient|perfect|ideal|excellent|beautiful|terrible|central|prime) (area|part of|neighbo)|located|out of the way|walking distance|(easy|hard) to (find|get to)|part of town|heart of|close to|far from|neighbou?rhood|nearby (attraction|place)'
  unless: 'location (was|is) (\w+ ){0,2}(silent|quiet|clean|noisy)|(at|of|in) the location'
  good: the location is great
  bad: the location is not ideal
  asks:
    - Is it in a (good|nice|convenient|great|central|safe|bad) (location|area|part of town|neighborhood|spot)?
    - (How is|What do people think of) the location?
    - Is it (easy to get to|close to things to do|near the sights|out of the way|well located)?

- name: the value for money
  domain: hotel
  says: '\bvalue\b|overpriced|\bpric(e|es|ed|ey|y)\b|expensive|affordable|bang for|\bcheap|budget|worth (the|every|it|what)|\bcost|bargain|the money'
  unless: '\bi value|\bspa\b|parking|wi-?fi'
  good: it is a good value for the money
  bad: it is overpriced
  asks:
    - Is it (good value|a good value for the money|worth the price|overpriced|a good deal|worth what it costs)?
    - Do (guests|people) (think the price is fair|feel they got their money's worth|find it too expensive)?

- name: the parking
  says: '\bparking|\bto park\b|\bparked'
  faq: '\bpark(ing)?\b'
  good: the parking is convenient
  bad: the parking is a problem
  asks:
    - Is (the parking|parking there) (easy|convenient|a hassle|any good|difficult)?
    - (How is|What do people say about) the parking?

- name: the laundry
  domain: hotel
  says: 'laundr|wash (my|our|some) clothes|washing machine|dry.clean'
  faq: 'laundr|dry.clean|washing'
  good: the laundry facilities are useful
  bad: the laundry facilities are lacking
  asks:
    - (Are the laundry facilities|Is the laundry service) (any good|convenient|handy)?
    - Is it easy to (wash clothes|do laundry) there?

- name: the luggage storage
  domain: hotel
  says: 'luggage|baggage|\bbags\b|suitcase'
  faq: 'luggage|baggage|\bbags\b'
  good: the luggage storage is convenient
  bad: luggage storage is lacking
  asks:
    - Is (the luggage storage|storing bags there) (convenient|any good|easy|a problem)?
    - What do guests say about (leaving their luggage|the baggage storage)?

- name: the safe
  domain: hotel
  says: 'deposit box|safety (deposit|box)|valuables|\b(a|the|no) safe\b(?! (area|place|neigh|loc))'
  faq: 'deposit box|safety (deposit|box)|valuables'
  good: valuables can be kept safe
  bad: there is no good place for valuables
  asks:
    - Did guests (feel that their valuables were safe|like the safety deposit box|miss having a safe)?
    - Is there a (good|secure) place to keep valuables?

- name: the concierge
  domain: hotel
  says: 'concierge'
  faq: 'concierge'
  good: the concierge service is helpful
  bad: the concierge service is lacking
  asks:
    - Is the concierge( service|) (helpful|any good|useful)?
    - What do guests think of the concierge?

- name: the front desk
  domain: hotel
  says: 'front desk|reception\b|check(ing)?.in (process|was)'
  faq: 'front desk|reception'
  good: the front desk is helpful
  bad: the front desk is disappointing
  asks:
    - Is (the front desk|reception) (helpful|responsive|any good)?
    - (Is checking in|Was the check-in) (quick|smooth|easy)?

- name: the housekeeping
  domain: hotel
  says: 'housekeep|\bmaids?\b'
  faq: 'housekeep'
  good: the housekeeping is good
  bad: the housekeeping is lacking
  asks:
    - Is the (daily |)housekeeping( service|) (good|reliable|thorough)?

- name: the accessibility
  says: 'elevator|\blift\b|stairs|wheelchair|disab|handicap|mobility'
  faq: 'elevator|\blift\b|wheelchair|wheel chair|disab|accessib'
  good: it is accessible
  bad: it is not very accessible
  asks:
    - Is it (easy to get around|comfortable|manageable) (in a wheelchair|with limited mobility|for a disabled person)?
    - Do people complain about (the stairs|the elevator)?

- name: the kitchen
  domain: hotel
  says: 'kitchen|\bcook\b'
  faq: 'kitchen'
  good: the kitchen is useful
  bad: the kitchen is lacking
  asks:
    - Is the (shared |)kitchen (any good|well equipped|useful)?

- name: the pool
  domain: hotel
  says: '\bpool\b|swim'
  faq: '\bpool\b|swim'
  good: the pool is nice
  bad: the pool is disappointing
  asks:
    - Is the (swimming |)pool (nice|any good|worth using)?

- name: the gym
  domain: hotel
  says: '\bgym\b|fitness|work ?out\b'
  faq: '\bgym\b|fitness'
  good: the gym is good
  bad: the gym is disappointing
  asks:
    - Is the (gym|fitness center) (any good|well equipped|decent)?

- name: the spa
  domain: hotel
  says: '\bspa\b|massage|sauna'
  faq: '\bspa\b'
  good: the spa is good
  bad: the spa is disappointing
  asks:
    - Is the spa (nice|relaxing|worth it|any good)?

- name: how it suits children
  says: '(kid|child|family).friendly|(for|with) (the |our |my |small |young )?(kids|children)|high ?chair|(kids|children) (loved|enjoyed|liked|were welcome|are welcome)'
  faq: '\bchildren|\bkids|high ?chair|babies'
  good: it is good for children
  bad: it is not ideal for children
  asks:
    - Is it (a good place for|good for|suitable for) (kids|children|families with small children)?
    - Would my (kids|children) (like it|feel welcome) there?

- name: the atmosphere
  domain: restaurant
  says: 'atmosphere|ambi[ae]nce|\bvibes?\b|environment|\bcozy|romantic'
  good: the atmosphere is nice
  bad: the atmosphere is lacking
  asks:
    - (How is|What do people think of) the (atmosphere|ambiance|vibe|mood)?
    - Does it have a (good|nice|relaxing|fun|cozy|romantic|pleasant) (atmosphere|ambiance|vibe|feel)?

- name: the decor
  domain: restaurant
  says: '\bd\S{1,2}cor|interior|furnish|furniture|artwork|murals?'
  good: the decor is nice
  bad: the decor is not very appealing
  asks:
    - Is (the decor|the interior|the inside) (nice|attractive|pretty|dated|tasteful)?
    - Is it (nicely|well) decorated( inside|)?

- name: the outdoor seating
  domain: restaurant
  says: 'outdoor|\bpatio|terrace|al ?fresco|(sit|sat|seat\w*|eat\w*|ate|din\w+|tables?) outside|outside (seat|din|area|table)'
  faq: 'outdoor|outside|patio'
  good: the outdoor dining area is nice
  bad: the outdoor seating is lacking
  asks:
    - Is (the outdoor seating|the patio|the terrace|the outdoor dining area) (nice|pleasant|any good)?
    - Is it a (good|nice) place to (eat|sit|dine) outside?

- name: the portions
  domain: restaurant
  says: 'portion|serving size|servings|helpings|amount of food|(ton|lot|lots|plenty) of food\b|(still|left) hungry|leftovers|you get a lot|(good|big|large|small|decent) (size|amount)'
  good: the portions are generous
  bad: the portions are small
  asks:
    - Are the (portions|servings|portion sizes|helpings) (big|large|generous|small|filling|a good size)?
    - (Do you get|Will I get) (a lot of|enough) food?

- name: the prices
  domain: restaurant
  says: 'overpriced|\bpric(e|es|ed|ey|y|ing)\b|expensive|afford|\bcheap|budget|\bcosts?\b|\bvalue\b|wallet|the bank\b|the bill\b|money.s worth'
  unless: '^(?!.*\b(foods?|meals?|dish\w*|everything|menu)\b).*\b(drinks?|beers?|wines?|beverages?|cocktails?|ale)\b'
  good: the prices are reasonable
  bad: the food is overpriced
  asks:
    - (Is the food|Are the meals|Is it|Is the menu) (affordable|reasonably priced|overpriced|expensive|good value|worth the money)?
    - (How are|What do people say about) (the prices|the food prices)?

- name: the food
  domain: restaurant
  says: &tasty '\b(foods?|meals?|dishes|cuisine|ingredients)\b.{0,50}\b(good|great|quality|mediocre|excellent|amazing|fresh|bad|average|okay|authentic|fantastic|wonderful|awesome|best|superb|decent|terrible|poor|disappointing|top.notch|subpar)|\b(good|great|quality|mediocre|excellent|amazing|fresh|bad|average|authentic|fantastic|wonderful|best|superb|decent|poor|loved|enjoyed)\b.{0,20}\b(foods?|meals?|dishes|cuisine|ingredients)\b|delicious|tast(y|ed|e|eless)\b|bland|flavou?r|yummy|(over|under)cooked|(high|low|top).quality'
  unless: &drinks_only '^(?!.*\b(foods?|meals?|dish\w*|everything)\b).*\b(drinks?|beers?|wines?|beverages?|cocktails?|ale)\b'
  good: the food is good
  bad: the food is mediocre
  asks:
    - Is the food (good|tasty|any good|high quality|fresh|authentic|delicious)( there|)?
    - (How is|What do people say about) (the food|the quality of the food|the cooking)?

- name: the {}
  domain: restaurant
  dish: true
  by_name: true
  says: *tasty
  unless: *drinks_only
  good: the food is good
  bad: the food is mediocre
  asks:
    - (Is|How good is) (the|their) {}( any good| tasty| fresh| high quality| well made|)?
    - Do they (serve|make|have|offer) (a |)(good|great|high quality|fresh|delicious|authentic|top quality) {}?
    - (What do people say about|How is|What is the quality of|Are they known for|Do reviewers like) (the|their) {}?

- name: the price of the {}
  domain: restaurant
  dish: true
  says: 'overpriced|\bpric(e|es|ed|ey|y|ing)\b|expensive|afford|\bcheap|\bcosts?\b|\bvalue\b'
  unless: *drinks_only
  good: the prices are reasonable
  bad: the food is overpriced
  asks:
    - Is (the|their) {} (affordable|reasonably priced|overpriced|expensive|a good value|worth the money|fairly priced)?
    - Do they (serve|have|offer) {} (at a good price|that is a good value|for a reasonable price)?

- name: the drinks
  domain: restaurant
  says: '\b(drinks?|beers?|wines?|beverages?|cocktails?|ale|lager|stout|merlot|riesling|chardonnay|pinot noir|sauvignon)\b(?! (option|menu|choice|select|list|price)).{0,40}\b(good|great|quality|mediocre|excellent|amazing|superb|awesome|wonderful|fresh|alright|decent|lacking|disappoint\w+|top.notch|tast\w+|delicious|water\w+|refreshing|weak|strong|well.(made|prepared)|bad|average|okay|flat|best|fantastic)|\b(good|great|quality|mediocre|excellent|amazing|tasty|delicious|refreshing|loved|enjoyed|best)\b.{0,18}\b(drinks|beers?|wines?|beverages|cocktails?|ale)\b(?! (option|menu|choice|select|list|price))'
  faq: &alcohol '^(?!.*\b(own|byob?|bring)\b).*((?<!non.)alcohol|\ba (full )?bar\b|wine list|serve (beer|wine))'
  good: the drinks are good
  bad: the drinks are mediocre
  asks:
    - (Are the drinks|Are the cocktails|Is the beer|Is the wine|Is the merlot|Is their ale) (good|tasty|high quality|well made|any good|delicious)?
    - Do they (serve|have|make) (good|high quality|great tasting|top quality|excellent) (drinks|beer|beer|wine|cocktails|chardonnay|riesling|pinot noir|lager|stout|pilsner|sangria|merlot|sauvignon blanc)( on the menu|)?
    - (Are they known for|How do people rate|Do reviews praise) the quality of their (drinks|beer|wine|ale|cabernet)?
    - (How is|What do people say about) the (quality|taste) of (the drinks|their beer|their wine)?

- name: the drinks
  domain: restaurant
  says: '\b(drinks?|beers?|wines?|cocktails?|ale|lager|stout|merlot|riesling|chardonnay|pinot noir|sauvignon)\b'
  unless: 'non.?\s?alcohol|soft drink'
  faq: *alcohol
  asks:
    - (Is it a good place for a drink|Do people go there to drink|Can we get alcohol there)?

- name: the drink prices
  domain: restaurant
  says: &drink_price '\b(drinks?|beers?|wines?|beverages?|cocktails?|ale|lager|stout|merlot|riesling|chardonnay|pinot noir|sauvignon)\b.{0,60}(pric|expensive|afford|cheap|\bcost|\bvalue)|(pric|expensive|afford|cheap|\bcost)\w*.{0,25}\b(drinks?|beers?|wines?|beverages?|cocktails?)\b'
  faq: *alcohol
  good: the drinks are reasonably priced
  bad: the drinks are overpriced
  asks:
    - (Are the drinks|Are the cocktails|Is the beer|Is the wine|Is the riesling) (affordable|reasonably priced|overpriced|expensive|a good value|cheap)?
    - (How are|What do people say about) the (drink|beer|wine) prices?

- name: the drink selection
  domain: restaurant
  says: '\b(drinks?|beers?|wines?|beverages?|cocktails?)\b.{0,12}(option|menu|choice|selection|list|variety|to choose)|(variety|selection|choices?|options|range|lots?|plenty|many|number) (of |for |in )?(\w+ ){0,2}(drinks|beers|wines|beverages|cocktails)'
  unless: 'non.?\s?alcohol'
  faq: *alcohol
  good: there is a good selection of drinks
  bad: the drink selection is limited
  asks:
    - Do they have a (good|wide|large|decent) (selection|variety|range|choice) of (drinks|beers|wines|cocktails|ales|riesling|lager|pinot noir)?
    - (How is|How extensive is) the (drink menu|wine list|beer selection)?

- name: the non-alcoholic drinks
  domain: restaurant
  says: 'non.?\s?alcohol|soft drink|mocktail|alcohol.free'
  good: there are plenty of non-alcoholic drink options
  bad: the non-alcoholic drink options are limited
  asks:
    - Do they have (good|many|a variety of|enough) (non-alcoholic drinks|soft drinks|drinks without alcohol|non-alcoholic options)?
    - I (don't drink|am driving). (Is there much|Will there be anything good) for me to drink?

- name: the vegetarian options
  domain: restaurant
  says: 'vegetarian|vegan|meatless|veggie|meat.free|plant.based'
  faq: 'vegetarian|vegan'
  good: there are good vegetarian options
  bad: the vegetarian options are limited
  asks:
    - (Do they have|Are there) (good|many|enough|tasty|a variety of) (vegetarian|vegan|meatless) (options|dishes|choices)?
    - Is it a good place for (vegetarians|someone who does not eat meat)?

- name: the gluten-free options
  domain: restaurant
  says: 'gluten|celiac|coeliac'
  faq: 'gluten'
  good: there are good gluten-free options
  bad: the gluten-free options are limited
  asks:
    - (Do they have|Are there) (good|many|enough|tasty|a variety of) gluten(-| )free (options|dishes|choices)?
    - Is it a good place for someone (with celiac disease|who cannot eat gluten)?

- name: the menu
  domain: restaurant
  says: '(variety|selection|range|choices?|lots?|plenty) of (\w+ )?(foods?|dishes|items|meals)|(food|menu|meal) (options|choices|selection|variety)|(extensive|limited|large|small|varied|diverse|huge) menu|menu (is|was) (\w+ ){0,2}(extensive|limited|large|small|varied|diverse|huge)'
  unless: 'vegetarian|gluten|drink'
  good: the menu is varied
  bad: the menu is limited
  asks:
    - Is the menu (varied|extensive|limited|big enough)?
    - Do they have a (good|wide) (variety|selection|choice) of (food|dishes)?

- name: the wait
  domain: restaurant
  says: '\bwait(ed|ing)?\b(?! ?staff| to (go|come|try|return|visit))|took (forever|a while|a long|so long|too long)|crowded|packed'
  unless: "can(no|['’])?t wait"
  good: the wait is short
  bad: the wait can be long
  asks:
    - (Is there usually|Should I expect) a long wait( for a table| for the food|)?
    - Does it get (crowded|too busy|packed)?

- name: the live music
  domain: restaurant
  says: '\bmusic|\bband\b|musician'
  faq: 'music'
  good: the music is enjoyable
  bad: the music is disappointing
  asks:
    - Is the (live |)music (good|enjoyable|any good)?
