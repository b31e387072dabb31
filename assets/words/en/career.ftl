# The career: the town, what stars and rewards take, and what the rivals say.

career = Career
career-percent = { $percent }% done
career-next = Next: { $reward } · { $need }
career-all-won = Every reward is yours
career-alone = for one player

district-grocery = High Street
district-parking = Ring Road
district-freight = The Depot
district-mall = The Mall
district-holiday = The Airport
district-lantern = The Harbour

briefing-start = Start
briefing-prize = First star wins: { $prize }
briefing-locked =
    { $count ->
        [one] Win one more star to enter
       *[other] Win { $count } more stars to enter
    }

## What a star asks for

goal-finish = Finish
goal-win = Win
goal-place = Come { $place } or better
goal-margin = Win by { $seconds } s
goal-time = Within { $time }
goal-wall-hits =
    { $count ->
        [0] Touch no wall
        [one] Touch a wall only once
       *[other] At most { $count } wall hits
    }
goal-eggs =
    { $count ->
        [one] Keep a box of eggs
       *[other] Keep { $count } boxes of eggs
    }
goal-cans = Knock down { $count } cans
goal-bays = Park in { $count } bays
goal-goods = End with { $count } goods
goal-boosts = Earn { $count } drift boosts
goal-banked = Ring up { $count } goods
goal-used = Use { $count } goods
goal-medal = { $medal } medal
goal-cup-trophy = End the cup in the top three
goal-cup-win = Win the cup against { $level } rivals

count-wall-hits = wall hits { $count }
count-boosts = boosts { $count }
count-banked = rung up { $count }
count-used = used { $count }
count-eggs = boxes { $count }
count-cans = cans { $count }
count-bays = bays { $count }
count-goods = goods { $count }

## Rewards, and what each takes

prize-won = New in the garage
need-event = win a star in { $event }
need-stars = collect { $count } stars
need-medals =
    { $count ->
        [one] win a { $medal } medal in a time trial
       *[other] win { $medal } medals on { $count } tracks
    }
need-trophy = win a trophy in the { $cup }
need-streak = race { $count } daily tracks in a row

paint-usual = Tomato paint
paint-bubblegum = Bubblegum paint
paint-lime = Lime paint
paint-cocoa = Cocoa paint
paint-navy = Navy paint
paint-milk = Milk paint
paint-beetroot = Beetroot paint
paint-liquorice = Liquorice paint
paint-gold = Gold paint
flag-usual = No flag
flag-chequered = Chequered flag
flag-carrot = Carrot pennant
flag-parking = Parking flag
flag-hazard = Hazard flag
flag-rainbow = Rainbow flag
flag-windsock = Windsock
flag-koi = Koi streamer
flag-pirate = Pirate flag
horn-usual = Bell
horn-duck = Duck horn
horn-klaxon = Klaxon
horn-chime = Van chime
horn-fanfare = Fanfare
horn-foghorn = Foghorn

## What an opponent says when they have lost, and when they have won

beaten-rookie = I am only standing in, you know.
beaten-penny = I have checked the figures twice. You were, in fact, faster.
beaten-spike = Ha! That was filthy. Do it again.
beaten-minty = Fine, you won. But who looked better?
beaten-sly = I let you have that one. It is part of a plan.
beaten-plum = Hm. Small cart. Big push.
beaten-gran = Oh, well done, dear. Mind how you go.
beaten-dozy = Is it over? Did I miss it?
gloat-rookie = Beginner's luck. I hope that it lasts.
gloat-penny = Exactly on budget. Shall I send you my workings?
gloat-spike = You slowed down back there. Why would anyone do that?
gloat-minty = Sideways the whole way, and still in front.
gloat-sly = Thank you for the tow. I could not have done it alone.
gloat-plum = You were in the way. Now you are behind.
gloat-gran = Sixty years of Saturdays, dear. Have a mint.
gloat-dozy = I won? I was looking for the cheese.

## What the host of any other event says of a star, and of none

pleased-penny = Satisfactory. From me, that is a lot.
pleased-spike = Now that is how to get barred from a shop!
pleased-minty = Smooth. I almost took notes.
pleased-sly = Very nice. I shall say that I taught you.
pleased-plum = Good. Plum is pleased.
pleased-gran = Lovely, dear. I knew that you had it in you.
pleased-dozy = Ooh. I stayed awake for all of that.
let-down-penny = That does not add up. Once more, please.
let-down-spike = Too careful, or not careful enough. Go again!
let-down-minty = No rhythm yet. Loosen up, and try again.
let-down-sly = Dear me. I shall say that we never met.
let-down-plum = No. Again. Harder.
let-down-gran = Never mind, dear. Everything goes better the second time.
let-down-dozy = I might have dreamt it, but I think that went badly.
