# Goods: the basket, the news of it, the rules that use it, and the receipt.

basket-empty = Empty
basket-boost = Boost
basket-boost-paid = +{ $worth }.00 BOOST!
use-by-tap = Tap screen
use-by-click = Right-click

## What using the top good would do.

action-throw = Throw
action-throw-at = Throw at { $name }
action-bowl = Bowl
action-fragile = Fragile! Or throw
action-peel = Drop a peel
action-cloud = Cloud behind
action-slick = Slick behind
action-rocket = Rocket boost
action-tow = Tow from { $name }
action-cushion = Block a hit
action-lance = Lance ahead

## News, in one short line. $good is a good's name, and $name a driver's.

news-teetering = Ease off, or it will topple!
news-toppled = Toppled
news-struck-by = { $good } from { $name }
news-struck = { $good } got { $name }!
news-own-goal = { $good }: your own!
news-rammed-by = Rammed by { $name }
news-rammed = You rammed { $name }!
news-spilt = { $count } spilt
news-blocked = The toilet roll took the hit
news-broke-eggs = The eggs broke
news-reset = The reset cost { $count }


## Trolley Dash

dash-about = Take goods from the stands. Use them, or bank them at the line for a boost.
dash-rung-up = Rung up

## Shopping List

list-aim = Fetch all on your list, then go through a till
list-how-to-play = Fetch every good on the list, in any order, and be first through a till. Stock is scarce, so ram a rival and scoop up what falls out. A shelf often gives two for one, and the spare is for throwing. A reset costs { $cost }.
list-complete = That's everything: to a till!
list-closes-in = The shop closes in { $time }
list-paid = Paid
list-has-paid = { $name } has paid!
list-found = Found
list-too-late = Too late

## The receipt

receipt-line = { $count } × { $good }
receipt-total = TOTAL
receipt-in-cart = IN THE CART
receipt-summary = { $taken } taken, { $used } used, { $spilled } spilt
