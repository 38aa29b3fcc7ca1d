canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
open_questions:
  financial-expert-advice:
    self_direction: ["I hear them out and then do it my way. It's my money and my thinking.", "I'd go with what I worked out myself. I don't like having things decided for me."]
    conformity: ["I do as I'm advised. They set the procedure, and I'd hate to be the awkward one.", "I'd drop my idea and follow the instructions, since that's what is expected of me."]
  financial-spending-norms:
    self_direction: ["I make up my own mind each time. Other people's going rate doesn't come into it.", "Whatever I judge right, even if it's something home-made and eyebrows go up."]
    conformity: ["I find out what everyone else gives and match it, so nobody is put out.", "The expected amount, exactly. I really don't want to stand out or cause talk."]
  financial-household-books:
    self_direction: ["I'd design a system from scratch. I work best when I've thought it out myself.", "Their notes would go in a drawer and I'd find my own method."]
    conformity: ["I'd follow their guidance to the letter and check before changing anything.", "Just as they asked. It's not my place to upset the committee's arrangements."]
  financial-uncertain-venture:
    stimulation: ["My pulse goes up and I want in. Not knowing is the best part.", "I'd jump at it, just to see where the ride goes."]
    security: ["I think of what I could lose and say no. I need to sleep at night.", "My savings stay where they're guaranteed. I won't gamble with my cushion."]
  financial-next-ten-years:
    stimulation: ["Plenty of twists, please. Feast one year, famine the next, and never a dull moment.", "I'd want no idea what's coming. Ten identical years would bore me stiff."]
    security: ["Completely steady. The same sum each month, everything insured and no shocks.", "As flat as a pond, with a good reserve in case anything goes wrong."]
  financial-year-of-savings:
    stimulation: ["Pack a bag and head somewhere I know nothing about until it runs out.", "Straight to some mad leap I've never tried. That's a ticket to the unknown."]
    security: ["Leave it right there and start on a second year, just in case.", "I'd breathe out and not touch it. That's my shield against bad times."]
  financial-festive-budget:
    hedonism: ["Gorgeous food, good drink and lazing about. It's my time for treats.", "Whatever feels nicest, probably a hotel with a huge bed and no washing-up."]
    tradition: ["The same dishes and candles my grandparents had. The day should be kept as it always was.", "Everything the old observances call for, done properly, the way it was handed down."]
  financial-valuable-heirloom:
    hedonism: ["Sell it and have a glorious time. It's doing nobody any good on a shelf.", "Off to auction it goes, and off I go to a sunlounger."]
    tradition: ["It stays. It came down through the generations and it will go on down.", "I'd keep it and honour where it came from. You don't sell your ancestors' things."]
  financial-elders-thrift:
    hedonism: ["I'd carry on treating myself. Life's too short to go without nice things.", "Not for me. I like my good dinners and little luxuries all year round."]
    tradition: ["I'd keep to it as they did. Those old ways tie me to the people before me.", "I'd observe it every year. What's been handed down deserves to be carried on."]
  financial-money-well-spent:
    achievement: ["Getting me to the top of my field, with something to show that I was really good.", "Paying for the training that made me one of the best at what I do."]
    benevolence: ["Giving the people I love a hand whenever they needed one.", "Making life easier for my family and closest friends. That would be plenty."]
  financial-extra-contract:
    achievement: ["I take the work. Chances to show what I can do don't come often.", "I'd go for it and do it brilliantly, and explain that it matters to me."]
    benevolence: ["I turn it down. My people come before making a name for myself.", "The work can go to someone else. I'd rather be there for those I care about."]
  financial-joint-stall:
    achievement: ["I'd offer a fair buyout and push on. I want to see how good it can be.", "We'd have to part ways, politely. I can't settle for second-rate results."]
    benevolence: ["I'd stick with them. The friendship is worth more than any results.", "We carry on together, and I quietly take on more so they're all right."]
  financial-great-fortune:
    power: ["Buy companies, grow it further and be someone whose word decides things.", "I'd build an empire and take my seat among the people who run the country."]
    universalism: ["Give nearly all of it to fighting poverty and restoring forests.", "It would go to strangers who never had a fair chance, and to the planet."]
  financial-bank-for-a-year:
    power: ["Expansion, with me firmly in charge. I'd want more clout at the end than the start.", "Swallowing a rival or two and making sure the big decisions cross my desk."]
    universalism: ["Fair loans for people who always get refused, and nothing more for polluters.", "I'd make it treat the poorest customer as well as the richest."]
  financial-pay-scale:
    power: ["Mostly to me and to buying up competitors. I own it, and I want it bigger.", "I'd keep the lion's share and use it to widen my influence."]
    universalism: ["Evenly, right down to the cleaners, with a slice for the environment.", "Close the pay gap first, then give the rest to people who have least."]
disclosures:
  financial-coin-hiding-place:
    - ["In an old cocoa tin under the bed.", "Under my bed, inside a tin that once held cocoa."]
    - ["I kept them in a striped sock at the back of a drawer.", "A stripy sock, tucked away in a drawer."]
    - ["In a clay hen with a slot in her back.", "I had a money box shaped like a hen, made of clay."]
    - ["They lived in a jam jar on the windowsill.", "On the window ledge, in an empty jam jar."]
  financial-first-saved-for:
    - ["A pair of red roller skates. It took months.", "Roller skates, red ones, after months of saving."]
    - ["I saved up for a little brass telescope.", "It was a small telescope made of brass."]
    - ["A kite shaped like a dragon, from the corner shop.", "I put my coins by for a dragon kite."]
    - ["It was a wristwatch with a green strap.", "A watch, and I remember the strap was green."]
  financial-best-find:
    - ["A silver bracelet, half buried on a beach.", "I once spotted a bracelet in the sand, real silver."]
    - ["A large banknote inside a library book.", "It was a big note someone had left in a library book."]
    - ["I found a camera on a park bench and handed it in.", "A camera, left on a bench in the park. I turned it in."]
    - ["A gold cufflink in a gutter, of all places.", "One cufflink, gold, lying in the gutter."]
  financial-first-bill:
    - ["Electricity, and I read it three times.", "It was an electricity bill."]
    - ["The telephone.", "My first was for the phone."]
    - ["The dentist, for one filling.", "A dentist's bill for a filling."]
    - ["Water, oddly enough.", "It came from the water company."]
  financial-first-sale:
    - ["A stack of comics, to a boy down the road.", "I sold my comics to a lad on our street."]
    - ["A bag of plums, at the roadside.", "Plums. I stood by the road and sold a bagful."]
    - ["My outgrown scooter, for next to nothing.", "It was a scooter I'd got too big for."]
    - ["A bracelet I'd plaited out of thread.", "I sold a thread bracelet that I'd made myself."]
  financial-raffle-prize:
    - ["An enormous pineapple, in a raffle.", "My raffle ticket won me a huge pineapple."]
    - ["A stuffed giraffe at a fairground stall.", "I came home from the fair with a toy giraffe."]
    - ["A set of bath towels in a lucky draw.", "Bath towels, a whole set, when my number was drawn."]
    - ["A box of coloured pencils at a party game.", "I won colouring pencils in a game at a party."]
  financial-longest-borrowed:
    - ["A neighbour's stepladder. I had it three years.", "That would be the stepladder from next door, three whole years."]
    - ["An atlas belonging to a teacher, for about a decade.", "I held on to a teacher's atlas for ten years or so."]
    - ["A casserole dish from an aunt, for two winters.", "My aunt's casserole dish, which stayed two winters."]
    - ["A friend's brown suitcase, for five years.", "I had a brown suitcase of a friend's for five years."]
  financial-foreign-coin:
    - ["Denmark. It had a hole in the middle.", "It was Danish, with a hole through it."]
    - ["Mexico, with an eagle on it.", "A Mexican one, showing an eagle."]
    - ["It came from Egypt.", "Egyptian money, that was the first."]
    - ["New Zealand, of all places.", "It had come all the way from New Zealand."]
  financial-odd-payment:
    - ["A live hen, in a cardboard box.", "Somebody once settled up with a hen."]
    - ["A sack of onions.", "I got paid in onions, a whole sack."]
    - ["An accordion with two keys missing.", "It was a broken old accordion."]
    - ["Twelve jars of plum jam.", "Plum jam, a dozen jars of it."]
  financial-pocket-money-sweet:
    - ["I bought liquorice laces, every single time.", "It always went on strings of liquorice."]
    - ["Glass marbles, one or two at a go.", "I bought marbles, a couple at a time."]
    - ["A paper cone of roasted peanuts.", "Roast peanuts, sold in a twist of paper."]
    - ["Usually animal stickers to go in my album.", "I spent it on stickers with animals on them."]
  financial-first-purse:
    - ["Blue canvas, with a noisy rip-open flap.", "A canvas wallet in blue that made a ripping sound."]
    - ["A tiny beaded purse with a yellow flower.", "It was covered in beads, with a yellow flower on it."]
    - ["Cracked black leather, handed down from an uncle.", "My uncle's old wallet, black leather and all cracked."]
    - ["A green knitted pouch on a string.", "It was a pouch knitted in green wool, hung on a cord."]
  financial-never-returned:
    - ["A bicycle pump, lent to a classmate.", "Someone in my class never returned my bike pump."]
    - ["A book of ghost stories that a cousin took.", "My cousin borrowed my ghost story book and that was that."]
    - ["A tartan umbrella, to a neighbour.", "I lent a neighbour my tartan umbrella and it never came home."]
    - ["A harmonica. The boy moved away with it.", "My mouth organ, which left town with the boy who borrowed it."]
  financial-first-paid-chore:
    - ["It was polishing my grandfather's shoes.", "I shined shoes for my grandad and got a coin."]
    - ["Picking snails off a neighbour's cabbages.", "A neighbour paid me to clear the snails from her cabbages."]
    - ["Carrying empty bottles back to the shop.", "I returned the empties to the shop for someone."]
    - ["Washing an uncle's van, rather badly.", "My uncle tipped me for cleaning his van."]
  financial-first-gift-bought:
    - ["A bar of lavender soap for my grandmother.", "I got my gran some soap that smelled of lavender."]
    - ["A key ring shaped like a fish, for my father.", "My dad got a fish-shaped key ring from me."]
    - ["A small cactus for a teacher.", "I bought my teacher a little cactus."]
    - ["A spotted mug for my mother.", "It was a mug with spots on, for Mum."]
  financial-first-breakage:
    - ["A greenhouse pane, with a badly aimed ball.", "I put a ball through the glass of a greenhouse."]
    - ["A china teapot that I knocked off a shop shelf.", "It was a teapot in a shop. I sent it flying."]
    - ["A friend's sunglasses, which I sat on.", "I sat on some sunglasses belonging to a friend."]
    - ["A borrowed torch that I dropped down some steps.", "Someone's torch. It fell out of my hand on the steps."]
