### What is wrong with a track's file. Most errors are two clauses: a cause, and its remedy.
### Words in double quotes are keys of the file, and are not translated.

## How an error is put together.

track-error-with-remedy = { $cause }; { $remedy }
track-error-with-key = { $key }: { $message }
track-error-report = { $place }: error: { $message }
track-error-report-warning = { $place }: warning: { $message }

## Files that cannot be read. $detail is in the JSON parser's own words.

track-error-too-large = the file is larger than the limit of { $limit } MiB
track-error-too-large-remedy = use fewer points or shorter numbers
track-error-not-text = this is not UTF-8 or UTF-16 text
track-error-not-text-remedy = save the file as UTF-8
track-error-too-many-values = the file is past the limit of { $limit } commas and opening brackets
track-error-too-many-values-remedy = use fewer points
track-error-empty = the file is empty
track-error-empty-remedy = a track needs "version", "name", "width" and "path"
track-error-too-deep = brackets are nested past the limit of 512
track-error-too-deep-remedy = a track needs five levels at most
track-error-syntax = not valid JSON ({ $detail })
track-error-newer = this track is in format version { $version }, newer than this game's { $known }
track-error-newer-remedy = update Wonky Wheel to open it
track-error-unknown-key = unknown key "{ $written }"
track-error-unknown-name = unknown name "{ $written }"
track-error-repeated-key = the key "{ $key }" is given twice
track-error-repeated-key-remedy = remove one of them
track-error-missing-key = the key "{ $key }" is missing
track-error-missing-key-remedy = add it
track-error-did-you-mean = did you mean "{ $name }"?
track-error-use-one-of = use one of: { $names }
track-error-more = there are more mistakes than these { $count }
track-error-more-remedy = correct them to see the rest

## Files of other kinds. Words in double quotes are commands, and are not translated.

track-error-is-progress = this is a file of saved progress, not a track
track-error-is-progress-remedy = drop it on the game, or use "wonky-wheel import"
track-error-is-replay = this is a replay, not a track
track-error-is-replay-remedy = drop it on the game, or use "wonky-wheel watch"
track-error-is-link = this is a link to a track, not a track's own file
track-error-is-link-remedy = drop it on the game, which saves the track
track-error-is-picture = this is a picture, not a track
track-error-is-archive = this is an archive or a word processor's document, not a track
track-error-is-archive-remedy = unpack it, or save the track as plain text
track-error-is-document = this is a formatted document, not a track
track-error-is-document-remedy = save the track as plain text
track-error-is-web-page = this is a web page, not a track
track-error-is-web-page-remedy = download the raw file, and not the page that shows it
track-error-is-binary = this is a binary file, not a track
track-error-is-json = this is JSON, but not a track
track-error-choose-json = a track is a .json text file

## Habits from other languages and from prose.

track-error-fence = this is the fence of a Markdown code block
track-error-fence-remedy = keep only what is between the two fences
track-error-comment = this kind of comment is not allowed in a track
track-error-comment-remedy = start a comment with //
track-error-arithmetic = a track cannot hold arithmetic
track-error-arithmetic-remedy = write the result as one number
track-error-round-brackets = round brackets are not allowed in a track
track-error-round-brackets-remedy = write a point as [x, y], and any list in [ ]
track-error-equals-sign = an equals sign is not allowed in a track
track-error-equals-sign-remedy = write "key": value
track-error-semicolon = a semicolon is not allowed in a track
track-error-semicolon-remedy = put a comma between two values, and nothing after the last
track-error-unit = a number is followed by "{ $unit }"
track-error-unit-remedy = write it with no unit, in metres, seconds or radians
track-error-stray = the character "{ $character }" ({ $code }) does not belong here
track-error-stray-remedy = remove it, or type the plain sign that it stands for

## Remedies for invalid JSON.

track-error-syntax-curly-quote = use straight quotes: "
track-error-syntax-long-minus = use a plain minus: -
track-error-syntax-open-list = close it with ], or check that the file was saved whole
track-error-syntax-open-object = close it with { "}" }, or check that the file was saved whole
track-error-syntax-open-comment = close it with */
track-error-syntax-open-text = close the text with ", and write a backslash as \\
track-error-syntax-missing-comma = put a comma between two values
track-error-syntax-missing-colon = write "key": value, and numbers with a decimal point
track-error-syntax-stray-colon = a list above may lack its closing ]
track-error-syntax-second-value = a file holds one track, so remove what follows its closing { "}" }
track-error-syntax-bare-word = put text in double quotes, and write numbers in plain digits
track-error-syntax-unknown = check the commas, brackets and quotes here

## A value of the wrong type: what was found, and then what to write.

track-error-found-text = found the text "{ $text }"
track-error-found-literal = found { $value }
track-error-found-object = found an object
track-error-found-list = found a list of { $length }
track-error-write-number = write a plain number, without quotes or a unit
track-error-write-smaller = write a smaller number; this one is past the limit
track-error-write-whole = write a small whole number without quotes, such as 1
track-error-write-flag = write true or false, without quotes
track-error-write-text = write text in double quotes
track-error-write-list = write a list in [ ]
track-error-write-point = write a point as [x, y] or { "{" }"x": 1.5, "y": 2{ "}" }
track-error-write-object = write an object in { "{" } { "}" }
track-error-write-one-of = write one of: { $names }

## Rules that a track breaks. $list, $better and $worse are keys of the file.

track-error-version = there is no version { $version }
track-error-version-remedy = write { $known }
track-error-needs-version = this came with version { $version } of the format
track-error-needs-version-remedy = write "version": { $version }
track-error-open-arena = an arena or a shop needs a path that closes
track-error-open-arena-remedy = remove "open"
track-error-arena-levels = an arena or a shop has only one level
track-error-arena-levels-remedy = remove "level"
track-error-open-laps = a race from one end to the other has no laps
track-error-open-laps-remedy = remove "laps"
track-error-use-levels = use a level from { $low } to { $high }
track-error-empty-level = no road is on level { $level }
track-error-empty-level-remedy = use the level of the road that it belongs to
track-error-many-inclines = { $count } changes of level are past the limit
track-error-crowded-incline = the road has no room to change level near { $point }
track-error-crowded-incline-remedy =
    give it 5 m clear of any other road or area on either level, and 5 m more before its next change (on a spiral, start each climb 15 m sooner in the turn than the last)
track-error-route-level = a route must begin and end on the main path's level
track-error-route-level-remedy = put this point on level { $level }
track-error-no-such-lap = there is no lap { $lap }
track-error-no-such-lap-remedy = use 1 to { $most }, or count back from -1 for the last lap
track-error-mover-points = a path of { $count } points is past the limit
track-error-mover-leg = this point is { $metres } m from the one before
track-error-door-width = a door { $metres } m wide is past the limit
track-error-door-key = this does nothing for this kind of door
track-error-door-key-remedy = remove it, or write "opens": "{ $opens }"
track-error-door-laps = a door that opens by lap must say which laps
track-error-door-laps-remedy = add a list such as "laps": [2, 3]
track-error-sign = the words are missing or past the limit
track-error-name = the name is empty or past the limit
track-error-use-characters = use 1 to { $most } characters
track-error-author = the author is empty or past the limit
track-error-past-limit = { $value } is past the limit
track-error-use-laps = use 1 to { $most } laps
track-error-use-seconds = use { $low } to { $high } seconds
track-error-narrow = a width of { $width } m is too narrow for a cart
track-error-narrow-remedy = use { $least } m or more
track-error-medal-order = { $better } ({ $first } s) is slower than { $worse } ({ $second } s)
track-error-medal-order-remedy = swap or correct them
track-error-many-points = { $count } points are past the limit
track-error-use-at-most = use { $most } at most
track-error-few-points = too few points: { $count } different ones
track-error-few-points-remedy = a loop needs at least { $least }
track-error-repeat = a repeat of this point says something else
track-error-repeat-remedy = keep one of the two
track-error-lap = a lap of { $length } m is past the limit
track-error-lap-remedy = points are in metres, and a lap is { $low } to { $high } m
track-error-tangled-path =
    the path is tangled past the limit of { $limit } m in one { $side } m square
track-error-tangled-path-remedy = list one lap's points, in driving order
track-error-no-infield = the floor covers the middle of the loop, so there is nothing to race round
track-error-no-infield-remedy = spread the points out, use a smaller width, or put an island there
track-error-use-goods = use from { $low } to { $high } goods
track-error-arena-and-shop = a track cannot be both an arena and a shop
track-error-arena-and-shop-remedy = remove "bout" or "list"
track-error-arena = an arena or a shop { $size } m across is past the limit
track-error-arena-remedy = keep its floor within { $most } m each way
track-error-short-route = too few points
track-error-short-route-remedy = a route needs at least 2, a metre or more apart
track-error-long-routes = together they are past the limit of { $limit } m
track-error-long-routes-remedy = use fewer or shorter routes
track-error-route-end = a route must begin and end on the main path
track-error-route-end-remedy = move this point to about { $point }
track-error-route-span =
    this route replaces { $span } m of the lap, past the limit of { $low } to { $high } m
track-error-route-span-remedy = list its points in driving order
track-error-many-items = { $count } { $list } are past the limit
track-error-long-edges = their edges are past the limit of { $limit } m in all
track-error-long-edges-remedy = use fewer or smaller { $list }
track-error-tangled-edges =
    their edges are tangled past the limit of { $limit } m in one { $side } m square
track-error-tangled-edges-remedy = use fewer or simpler { $list }
track-error-no-floor = they cover the whole floor
track-error-no-floor-remedy = make them smaller
track-error-heaped-props = props are heaped past the limit of { $limit } in one square metre
track-error-heaped-props-remedy = spread them out
track-error-boost-floor = boost cannot cover a whole track
track-error-boost-floor-remedy = put it in "zones" as a strip
track-error-boost-shape = a boost strip needs a direction
track-error-boost-shape-remedy = give "from", "to" and "width"
track-error-shape = this needs exactly one shape, with all of its keys
track-error-shape-remedy = give "from", "to" and "width"; or "at" and "radius"; or "polygon"
track-error-strip = "from" and "to" are the same place
track-error-strip-remedy = put them at the two ends
track-error-corners = { $count } corners are past the limit
track-error-corners-remedy = use { $low } to { $high }
track-error-flat = its corners lie on one line
track-error-flat-remedy = move them apart

## Remedies for a number that is out of range.

track-error-use-metres = use { $low } to { $high } m
track-error-use-radians = use { $low } to { $high } radians (a right angle is 1.57)
track-error-use-pull = use { $low } to { $high } m/s²
track-error-use-speed = use { $low } to { $high } m/s, and swap "from" and "to" to reverse it
track-error-use-mover-speed = use { $low } to { $high } m/s
track-error-use-multiple = use { $low } to { $high } times its usual size
track-error-use-height = use { $low } to { $high } m on a ramp of this length
