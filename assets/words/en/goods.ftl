# Goods: the basket, the news of it, the rules that use it, and the receipt.

basket-empty = Empty
basket-no-spare = Nothing to spare
use-by-tap = Tap
use-by-click = Right-click

## What using the top good would do.

action-throw = Throw
action-drop = Drop
action-rocket = Rocket
action-tow = Tow
action-cushion = Cushion
action-lance = Lance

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
news-rung-up = Rung up { $worth }.00: boost!

## Trolley Dash

dash-about = Take goods from the stands. Use them, or bank them at the line for a boost.
dash-rung-up = Rung up

## Shopping List

list-aim = Fetch all on your list, then go through a till
list-how-to-play = Fetch every good on the list, in any order, and be first through a till. Stock is scarce, so ram a rival and scoop up what falls out. A shelf often gives two for one, and the spare is for throwing. A reset costs { $cost }.
list-complete = That's everything: to a till!
list-closes-in = The shop closes in { $time }
list-found = Found
list-too-late = Too late

## The receipt

receipt-line = { $count } × { $good }
receipt-total = TOTAL
receipt-in-cart = IN THE CART
receipt-summary = { $taken } taken, { $used } used, { $spilled } spilt
