# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = चलो!
hud-skip = कुछ भी दबाकर शुरू करें
hud-skip-by-tap = टैप से शुरू करें
hud-photo-finish = फ़ोटो फ़िनिश!
hud-photo-won = { $name } से { $gap } सेकंड आगे
hud-photo-lost = { $name } से { $gap } सेकंड पीछे
hud-time-up = समय खत्म!
hud-placed = { $place }!
hud-lap = लैप
hud-lap-number = लैप { $lap }
hud-lap-of = लैप { $lap }/{ $laps }
hud-to-go = बाकी
hud-fell = धड़ाम!
hud-track-changing = सावधान: ट्रैक बदल रहा है
hud-metres = { $metres } मी
hud-cup-race = रेस { $race }/{ $races }: { $track }
hud-demo = बॉट चला रहा है
hud-pause-to-watch = पॉज़ करके देखें

ghost-own = आपका बेस्ट
ghost-champion = चैंपियन
ghost-challenger = चैलेंजर
verified = प्रमाणित
not-verified = प्रमाणित नहीं

lesson-push = धक्का दें
lesson-push-hands = दोनों हाथों से धक्का दें
lesson-push-touch = कहीं भी दबाकर ऊपर खींचें
lesson-push-thumbs = ऊपर खींचें: एक या दो अँगूठे
lesson-push-automatic = धक्का खुद लगता है
lesson-steer = मोड़ें
lesson-steer-touch = दाएँ-बाएँ खींचकर मोड़ें
lesson-steer-thumbs = एक तरफ़ धकेलकर मोड़ें
lesson-steer-handle = दाएँ मुड़ने को बाएँ खींचें
lesson-brake = तंग मोड़ से पहले ब्रेक लगाएँ
lesson-brake-touch = मोड़ पर ब्रेक के लिए नीचे खींचें
lesson-drift = ड्रिफ़्ट: मोड़ पर दबाए रखें
lesson-drift-toggle = ड्रिफ़्ट के लिए मोड़ पर दबाएँ, बूस्ट के लिए फिर दबाएँ
lesson-drift-mouse = ड्रिफ़्ट: मुड़ते हुए फिर क्लिक
lesson-drift-touch = ड्रिफ़्ट: मुड़ते हुए फिर टैप
lesson-take = हरे घेरे से सामान उठाएँ
lesson-use = ऊपर का सामान चलाएँ
lesson-use-mouse = राइट-क्लिक से ऊपर का सामान चलाएँ
lesson-use-touch = टैप से ऊपर का सामान चलाएँ
lesson-bank = या सामान रखें: लाइन पर बिल होगा, बूस्ट मिलेगा
lesson-close-shave = दीवार के पास से बिना छुए निकलें, बूस्ट पाएँ

rules-race-name = सादी रेस
rules-dash-name = ट्रॉली डैश
rules-list-name = शॉपिंग लिस्ट
rules-bout-name = बंपर दंगल
rules-dash-again = फिर रेस
rules-dash-next = अगला ट्रैक
rules-dash-finish = फ़िनिश!
rules-list-again = फिर शॉपिंग
rules-list-next = अगली दुकान
rules-list-finish = बिल चुकता!

rules-race-again = फिर रेस
rules-race-next = अगला ट्रैक
rules-race-finish = फ़िनिश!
rules-bout-again = एक और दंगल
rules-bout-next = अगला एरीना
rules-bout-finish = दुकान बंद!

rules-eggs-name = अंडा दौड़
rules-cans-name = कैन बोलिंग
rules-park-name = वैले पार्किंग
rules-job-again = फिर आज़माएँ
rules-job-next = अगला ट्रैक
rules-job-finish = काम पूरा!

job-eggs-aim = मोड़ पर धीरे चलें, और कुछ न छुएँ
job-cans-aim = हर ढेर गिराएँ
job-park-aim = हर नीले स्पॉट में रुकें
job-bay-near = ब्रेक लगाएँ, नीले स्पॉट में रुकें
job-cans = कैन
job-bays = स्पॉट

race-about = सामान नहीं, सिर्फ़ ड्राइविंग। इसमें आपके रिकॉर्ड बनते हैं।
express-about = एक्सप्रेस 40% तेज़ है: मोड़ पर ढील दें या ड्रिफ़्ट करें।
mirror-about = हर ट्रैक आईने की तरह उल्टा है।
race-lap = लैप { $lap }
race-final-lap = आखिरी लैप
race-finish-within = { $time } में पूरा करें
race-others-have = बाकियों के पास { $time }
race-off-course = ट्रैक से बाहर
race-off-course-advice = शॉर्टकट नहीं: वापस भेज रहे हैं
race-wrong-way = उल्टी दिशा
race-wrong-way-advice = पलटें, या { $control } दबाएँ
race-wrong-way-advice-touch = पलटें, या गोल तीर टैप करें
race-best-lap = बेस्ट लैप
race-behind = पीछे
race-time = समय
race-to-go = { $metres } मी बाकी
race-record = नया रिकॉर्ड!
race-lap-record = नया बेस्ट लैप!
race-record-by = { $name } ने नया रिकॉर्ड बनाया!
race-lap-record-by = { $name } ने नया बेस्ट लैप लगाया!
race-timed-out = समय खत्म हो गया।
race-your-laps =
    { $count ->
        [1] आपका लैप:
        [2] आपके लैप:
        [3] आपके लैप:
       *[other] आपके आखिरी लैप:
    }
no-record-unfair = बदला, धीमा या मदद वाला गेम, इसलिए रिकॉर्ड नहीं।

bout-aim = ठोकें, और जो गिरे, बटोर लें
bout-how-to-play = { $seconds } सेकंड बाद सबसे भरी ट्रॉली जीतती है। सामान गिराने के लिए बगल से या हैंडल पर ठोकें, और उसके ऊपर से निकलकर बटोरें। सामान चलाने पर आपका वह एक जाता है, पर लगने पर सामने वाले के कई गिरते हैं। रीसेट का जुर्माना: { $cost }। पहले स्थान पर बराबरी हो तो सडन डेथ, उसके बाद ड्रॉ।
bout-ten-seconds = दस सेकंड
bout-sudden-death = सडन डेथ
bout-knocked = गिराए
bout-goods = सामान
bout-drawn = सडन डेथ के बाद भी बराबरी: ड्रॉ
bout-tie-break = सामान बराबर: ज़्यादा गिराने वाला ऊपर
bout-knocked-by = गिराए: ठोककर { $rams }, सामान से { $goods }
bout-resets-cost = रीसेट में गँवाए: { $count }
bout-won-in-sudden-death = सडन डेथ में जीत
bout-won-at-bell = घंटी बजने पर सबसे भरी ट्रॉली

paused = पॉज़
resume = जारी रखें
leave-race = छोड़ें
watch-ghost = घोस्ट देखें

results-you-win = आप जीत गए!
results-you-came = आपका { $place } स्थान
results-draw = ड्रॉ
results-wins = { $name } ने बाज़ी मारी!
results-came = { $name } को { $place } स्थान
results-menu = मेन्यू
results-standings = रैंकिंग
results-try-again = फिर आज़माएँ
results-race-ghost = अपने घोस्ट से रेस
results-race-champion = चैंपियन से रेस
results-now-ghost = यह दौड़ अब आपका घोस्ट है
results-medal-laps = मेडल { $laps } लैप के लिए हैं
results-best = नया बेस्ट!
results-best-medal = नया बेस्ट: { $medal }!
results-finished = पूरा हुआ!
results-keep = ट्रैक रखें
results-kept = { $name } अब आपके ट्रैक में है
results-next-event = अगला इवेंट
results-town = शहर
results-stars =
    { $count ->
        [0] इस बार स्टार नहीं
        [1] एक स्टार!
        [2] दो स्टार!
       *[other] तीन स्टार!
    }

standings-after = रेस { $race }/{ $races } के बाद
rivalry-ahead = सबसे करीबी विरोधी, { $name }: आपसे { $points } अंक आगे
rivalry-behind =
    { $points ->
        [0] सबसे करीबी विरोधी, { $name }: आपकी बराबरी पर
       *[other] सबसे करीबी विरोधी, { $name }: आपसे { $points } अंक पीछे
    }
rivalry-tag = विरोधी: { $name }
standings-points = अंक
standings-next = अगली रेस
standings-podium = पोडियम

podium-you-win = आपने { $cup } जीता!
podium-you-came = { $cup } में { $place } स्थान
podium-points = { $points } अंक
podium-assisted = मदद से: गेम धीमा था या स्टीयरिंग में मदद थी।

checking = दौड़ की जाँच जारी
viewer-race = रेस करें
viewer-play = चलाएँ
viewer-step = कदम आगे
viewer-step-back = कदम पीछे
viewer-cart = ट्रॉली
viewer-position = स्थिति
viewer-player = खिलाड़ी
viewer-bot = बॉट
viewer-hint-keys = Space पॉज़ · ← → स्किप · , . कदम · ↑ ↓ स्पीड · C ट्रॉली · G रेस · L शेयर · Ctrl+S सेव
viewer-hint-pad = A पॉज़ · ← → स्किप · LB RB कदम · ↑ ↓ स्पीड · X ट्रॉली · Y रेस · Start शेयर · Back सेव
