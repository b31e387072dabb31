# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = वापस
done = हो गया
cancel = रद्द
save = सेव
share = शेयर
watch = देखें
edit = एडिट
edit-copy = कॉपी एडिट करें
delete = मिटाएँ
settings = सेटिंग
extras = और भी
time-trial = टाइम ट्रायल
step-down = { $name }: पिछला
step-up = { $name }: अगला
keyboard-shift = Shift
keyboard-erase = मिटाएँ

front-play = खेलें
front-press-enter = Enter दबाएँ
front-press-a = A दबाएँ
front-cart = { $name } ट्रॉली
front-rivals = { $level } विरोधी
front-race = रेस
front-export = प्रगति एक्सपोर्ट करें
front-export-line = देर तक न आने पर ब्राउज़र इसे मिटा सकता है
front-race-line = ट्रैक चुनें, और सात विरोधियों से भिड़ें
front-shop-line = सब उठाएँ, और काउंटर पर पहले पहुँचें
front-daily-line = सबके लिए, हर दिन नया ट्रैक
front-cups = कप
front-cups-line = अंकों और ट्रॉफ़ी के लिए चार रेस
front-trial-line = अपने घोस्ट का पीछा करें, मेडल जीतें
front-trial-alone = एक खिलाड़ी के लिए: घोस्ट और मेडल
front-arena = बंपर एरीना
front-arena-line = ट्रॉलियाँ ठोकें, और जो गिरे, लपक लें
front-friends = दोस्त
front-friends-line = गेम नाइट: एक स्क्रीन पर आठ तक
front-friends-seated = { $count } खिलाड़ी: जुड़ें, छोड़ें या ट्रॉली बदलें
front-editor = ट्रैक एडिटर
front-editor-line = ट्रैक बनाएँ, और लिंक से शेयर करें

tracks-race-title = ट्रैक चुनें
tracks-cup-grocery = सुपरमार्केट
tracks-cup-parking = पार्किंग
tracks-cup-freight = गोदाम
tracks-cup-mall = मॉल
tracks-cup-holiday = एयरपोर्ट
tracks-cup-lantern = रात का बाज़ार
tracks-arenas = एरीना
tracks-shops = दुकानें
tracks-own = आपके ट्रैक
tracks-opened = खुली फ़ाइलें, गेम बंद होने तक
tracks-drafts = बिना सेव का काम
tracks-new = नया ट्रैक
tracks-new-line = सादे लूप से शुरू करें, या नीचे से ट्रैक चुनें
tracks-surprise = सरप्राइज़
tracks-surprise-race = ऐसे ट्रैक पर रेस, जो किसी ने नहीं देखा
tracks-surprise-edit = अपने आप बने ट्रैक से शुरू करें
tracks-open = फ़ाइल खोलें
tracks-open-line = ट्रैक, रीप्ले या एक्सपोर्ट
tracks-has-error = इसमें गलती है: चुनकर देखें
tracks-record = { $race }, लैप { $lap }
tracks-best-lap = बेस्ट लैप { $lap }

sheet-champion = चैंपियन
sheet-old-ghost = पुराना घोस्ट
sheet-old-layout = पुराना लेआउट
sheet-records = आपके रिकॉर्ड
sheet-race = रेस
sheet-lap = लैप
sheet-delete-title = यह ट्रैक मिटाएँ?
sheet-delete-body = ट्रैक { $name } हमेशा के लिए मिट जाएगा। इसके रिकॉर्ड रहेंगे।
sheet-keep = रहने दें
sheet-deleted = ट्रैक { $name } मिट गया
sheet-not-deleted = नहीं मिटा

garage = गैराज
garage-carts = ट्रॉली
garage-drivers = ड्राइवर
garage-paint = पेंट
garage-flags = झंडे
garage-horns = हॉर्न
garage-horn-hint = सामान न हो, तो “सामान चलाएँ” से हॉर्न बजता है।
garage-locked = { $reward } अभी आपके पास नहीं
garage-locked-how = अभी बाकी: { $need }। या सेटिंग में सब कुछ खोल लें।
garage-speed = स्पीड
garage-push = धक्का
garage-grip = पकड़
garage-drift = ड्रिफ़्ट
garage-mass = वज़न

cups-title = कप चुनें
cups-races = { $count } रेस
cups-resume = जारी रखें: रेस { $race }, { $place } स्थान
cups-terms = { $who }, { $difficulty } विरोधी
cups-assisted = मदद से
cups-start-over = फिर शुरू
cups-start-over-title = फिर शुरू करें?
cups-start-over-body = { $cup } में अब तक के आपके अंक चले जाएँगे।
cups-keep = रहने दें
cups-last-result = पिछला नतीजा

front-friends-evening = महफ़िल जारी है: राउंड { $round }/{ $rounds }
front-friends-carts = हमारी ट्रॉलियाँ
front-knockout-line = रोशनी में रहें, या रहने वालों पर चीज़ें गिराएँ

extras-lab = हैंडलिंग लैब
extras-lab-about = शॉपिंग ट्रॉली ऐसे क्यों मुड़ती है? चार ढीले पहियों से लेकर आपकी रेस वाली ट्रॉली तक, पाँच वर्ज़न चलाकर देखें। तीर हर पहिए पर लगने वाले बल दिखाते हैं, और स्लाइडर से आप उन्हें बदल सकते हैं।
extras-enter-lab = लैब में जाएँ
extras-phone-about = 2010 के एक फ़ोन की तस्वीर पर खेलें, माउस को उँगली बनाकर। इसकी स्क्रीन दो उँगलियों में गड़बड़ा जाती है, इसीलिए इस गेम में सब कुछ एक उँगली से होता है। बायाँ बटन छूता है, और दायाँ दूसरी उँगली टिकाता है। क्रॉस दिखाता है कि सेंसर ने किसे कहाँ पाया।
extras-phone-needs = इसके लिए माउस और चौड़ी विंडो चाहिए।
phone-help = बायाँ बटन: एक उँगली · दायाँ बटन: दूसरी उँगली टिकाएँ या उठाएँ
phone-true = उँगली
phone-reported = सेंसर

credits = आभार
credits-version = Wonky Wheel { $version }
credits-about = इसके चित्र, संगीत और आवाज़ें इसी के लिए बनी हैं। यह macroquad और Rapier पर चलता है, और इसका फ़ॉन्ट Inter है। ये रचनाएँ इसका हिस्सा हैं, हर एक अपने मालिकों के लाइसेंस के तहत।
credits-works =
    { $count ->
        [one] { $count } रचना
       *[other] { $count } रचनाएँ
    }
