# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = यह खाली है
replay-error-not-a-parcel = यह Wonky Wheel का रीप्ले या लिंक नहीं है
replay-error-cut-in-header = यह शुरू में ही कट गया है
replay-error-cut-short = यह अधूरा है: { $of } में से { $bytes } बाइट ही हैं

replay-error-damaged-start = यह शुरुआत में खराब है
replay-error-damaged-code = यह खराब है: इसका कोड पढ़ा नहीं जा सकता
replay-error-damaged-wrong-checksum = यह खराब है: इसका चेकसम गलत है
replay-error-damaged-wrong-size = यह खराब है: खुलने पर इसका साइज़ बताए गए साइज़ से नहीं मिलता
replay-error-damaged-added-to = यह खराब है: इसके अंत में कुछ जोड़ा गया है
replay-error-damaged-sections = इसके सेक्शन खराब हैं
replay-error-damaged-header = इसका हेडर खराब है
replay-error-damaged-track = इसका ट्रैक खराब है
replay-error-damaged-carts = इसमें ट्रॉलियों का डेटा खराब है
replay-error-damaged-inputs = इसके इनपुट खराब हैं
replay-error-damaged-positions = इसमें स्थितियों का डेटा खराब है
replay-error-damaged-times = इसमें समय का डेटा खराब है
replay-error-damaged-scores = इसमें स्कोर का डेटा खराब है
replay-error-damaged-checksums = इसके चेकसम खराब हैं
replay-error-damaged-end = इसका आखिरी हिस्सा खराब है

replay-error-too-large = यह { $mebibytes } MiB की सीमा से बड़ा है
replay-error-contents-too-large = इसकी सामग्री { $mebibytes } MiB की सीमा से बड़ी है
replay-error-carts-past-limit = यह 1 से { $carts } ट्रॉली की सीमा से बाहर है
replay-error-rules-past-limit = इसके नियम किसी सीमा से बाहर हैं, जैसे 1 से { $laps } लैप की
replay-error-too-long = सारी ट्रॉलियाँ मिलाकर यह { $hours } घंटे की सीमा से लंबा है
replay-error-interrupted = रेस के बीच ट्रैक बदल गया

replay-error-track-not-run = यह ट्रैक है, रीप्ले नहीं

replay-error-newer-kind = इसमें कुछ इस गेम से नया है; Wonky Wheel अपडेट करें
replay-error-newer-format = यह फ़ॉर्मैट { $version } में है, और यह गेम फ़ॉर्मैट { $newest } तक पढ़ता है; Wonky Wheel अपडेट करें
replay-error-newer-section = इसका एक सेक्शन यह गेम नहीं जानता; Wonky Wheel अपडेट करें
replay-error-newer-spec = इसमें कुछ ऐसा है जो इस गेम में नहीं; Wonky Wheel अपडेट करें
replay-error-newer-name = इसमें कुछ ऐसा है जो इस गेम में नहीं ("{ $name }"); Wonky Wheel अपडेट करें
replay-error-newer-physics = इसे फ़िज़िक्स का वर्ज़न { $physics } चाहिए, जो इस गेम में नहीं है; Wonky Wheel अपडेट करें
replay-error-newer-track = इसका ट्रैक गेम के नए वर्ज़न में आता है; Wonky Wheel अपडेट करें

replay-error-unsound-track = इसका ट्रैक ठीक नहीं है: { $problem }
replay-error-forged-track = इसका ट्रैक खुद को { $track } बताता है, पर है नहीं

replay-error-diverges = { $second } सेकंड के बाद इसके इनपुट से वह रेस नहीं बनती जो यह दिखाता है
replay-error-false-time = यह लैप { $lap } के अंत में ट्रॉली { $cart } का समय { $claimed } सेकंड बताता है, पर इनपुट से { $found } सेकंड आता है
replay-error-unearned-time = यह लैप { $lap } के अंत में ट्रॉली { $cart } का समय { $claimed } सेकंड बताता है, पर इनपुट से कोई समय नहीं आता
replay-error-missing-time = यह लैप { $lap } के अंत में ट्रॉली { $cart } का कोई समय नहीं बताता, पर इनपुट से { $found } सेकंड आता है
replay-error-false-positions-or-scores = इसके इनपुट से वे स्थितियाँ या स्कोर नहीं आते जो यह दिखाता है

match-error-no-room = इस ट्रैक पर { $room } ट्रॉली की जगह है, { $carts } की नहीं
match-error-rules-not-offered = इस ट्रैक पर { $wanted } उपलब्ध नहीं; { $usual } चुनें
match-error-bad-roster = मैच में 1 से { $carts } ट्रॉलियाँ होती हैं, हर एक का अपना स्लॉट और छोटा नाम
match-error-no-such-class = फ़िज़िक्स के वर्ज़न { $physics } में { $class } क्लास नहीं है
match-error-no-such-cart = फ़िज़िक्स के वर्ज़न { $physics } में { $cart } ट्रॉली नहीं है
match-error-bad-start = इसकी शुरुआत बहुत तेज़ है, या नक्शे से बाहर
match-error-unknown-physics = इस गेम में फ़िज़िक्स का वर्ज़न { $physics } नहीं है
match-error-unknown-id = इसकी ट्यूनिंग में अनजान "{ $id }" है
match-error-not-in-setup = इसकी ट्यूनिंग में { $knob } है, जो इस सेटअप में नहीं होता
match-error-out-of-range = इसकी ट्यूनिंग में { $knob } { $value } है, जो { $low } से { $high } के बाहर है

verdict-other-setup = इसे स्टैंडर्ड हैंडलिंग से नहीं चलाया गया
verdict-other-start = यह ग्रिड पर उल्टी गिनती से शुरू नहीं हुआ
verdict-slowed = इसे स्लो मोशन में खेला गया
verdict-helped = इसे स्टीयरिंग की मदद से चलाया गया
verdict-lookalike = इसके ट्रैक का नाम गेम के एक ट्रैक का है, पर यह वह ट्रैक नहीं
verdict-retuned = इसकी ट्यूनिंग गेम की अपनी नहीं है
verdict-unknown-physics = यह फ़िज़िक्स के वर्ज़न { $physics } से बना था, और अभी वर्ज़न { $current } है
