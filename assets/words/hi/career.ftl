# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = करियर
career-percent = { $percent }% पूरा
career-next = अगला: { $reward } · { $need }
career-all-won = सारे इनाम आपके हुए
career-alone = एक खिलाड़ी के लिए

district-grocery = मेन बाज़ार
district-parking = रिंग रोड
district-freight = डिपो
district-mall = मॉल
district-holiday = एयरपोर्ट
district-lantern = बंदरगाह

briefing-start = शुरू
briefing-prize = पहले स्टार पर: { $prize }
briefing-locked = खेलने के लिए { $count } स्टार और जीतें

goal-finish = पूरा करें
goal-win = जीतें
goal-place = { $place } या बेहतर स्थान पाएँ
goal-margin = { $seconds } सेकंड से जीतें
goal-time = { $time } के अंदर
goal-wall-hits =
    { $count ->
        [0] कोई दीवार न छुएँ
        [one] दीवार बस { $count } बार छुएँ
       *[other] दीवार से { $count } टक्कर तक
    }
goal-eggs =
    { $count ->
        [one] अंडों का { $count } डिब्बा बचाएँ
       *[other] अंडों के { $count } डिब्बे बचाएँ
    }
goal-cans = { $count } कैन गिराएँ
goal-bays = { $count } स्पॉट में पार्क करें
goal-goods = अंत में { $count } सामान रखें
goal-boosts = { $count } ड्रिफ़्ट बूस्ट पाएँ
goal-banked = { $count } सामान बिल कराएँ
goal-used = { $count } सामान चलाएँ
goal-medal = { $medal } मेडल
goal-cup-trophy = कप में टॉप तीन में आएँ
goal-cup-win = { $level } विरोधियों से कप जीतें

count-wall-hits = टक्करें { $count }
count-boosts = बूस्ट { $count }
count-banked = बिल हुए { $count }
count-used = चलाए { $count }
count-eggs = डिब्बे { $count }
count-cans = कैन { $count }
count-bays = स्पॉट { $count }
count-goods = सामान { $count }

prize-won = गैराज में नया
need-event = { $event } में स्टार जीतें
need-stars = { $count } स्टार जुटाएँ
need-medals =
    { $count ->
        [1] टाइम ट्रायल में { $medal } मेडल जीतें
       *[other] { $count } ट्रैक पर { $medal } मेडल जीतें
    }
need-trophy = { $cup } में ट्रॉफ़ी जीतें
need-streak = लगातार { $count } डेली ट्रैक खेलें

paint-usual = टमाटरी पेंट
paint-bubblegum = बबलगम पेंट
paint-lime = तोतई पेंट
paint-cocoa = कोको पेंट
paint-navy = नेवी पेंट
paint-milk = दूधिया पेंट
paint-beetroot = चुकंदरी पेंट
paint-liquorice = काला खट्टा पेंट
paint-gold = सुनहरा पेंट
flag-usual = झंडा नहीं
flag-chequered = चेकदार झंडा
flag-carrot = गाजर झंडी
flag-parking = पार्किंग झंडा
flag-hazard = खतरे का झंडा
flag-rainbow = सतरंगी झंडा
flag-windsock = विंडसॉक
flag-koi = मछली झंडी
flag-pirate = पाइरेट झंडा
horn-usual = घंटी
horn-duck = बत्तख हॉर्न
horn-klaxon = भोंपू
horn-chime = वैन की धुन
horn-fanfare = बिगुल
horn-foghorn = जहाज़ी हॉर्न

beaten-rookie = मुझे तो बस किसी की जगह भेजा गया था।
beaten-penny = दो बार हिसाब मिला लिया। तुम्हारी रफ़्तार सचमुच ज़्यादा थी।
beaten-spike = हा! क्या धोया है। एक बार और!
beaten-minty = ठीक है, जीत तुम्हारी। पर स्टाइल किसका बेहतर था?
beaten-sly = मैंने तुम्हें जीतने दिया। सब प्लान का हिस्सा है।
beaten-plum = हम्म। छोटी ट्रॉली। बड़ा धक्का।
beaten-gran = अरे वाह, शाबाश बेटा। सँभलकर जाना।
beaten-dozy = खत्म हो गई? मेरी आँख लग गई थी क्या?
gloat-rookie = पहली बार का तुक्का है। बस लगता रहे।
gloat-penny = एकदम बजट के अंदर। हिसाब की कॉपी भेज दूँ?
gloat-spike = वहाँ पीछे तुमने रफ़्तार घटाई थी। भला कोई ऐसा क्यों करेगा?
gloat-minty = पूरे रास्ते तिरछी चाल, फिर भी सबसे आगे।
gloat-sly = खींच लाने का शुक्रिया। अकेले तो मुझसे न होता।
gloat-plum = तुम रास्ते में थे। अब पीछे हो।
gloat-gran = साठ साल से बाज़ार कर रही हूँ, बेटा। लो, टॉफ़ी खाओ।
gloat-dozy = जीत मेरी हुई? मुझे तो बस पनीर की तलाश थी।

pleased-penny = संतोषजनक। मेरे मुँह से इतना भी बहुत है।
pleased-spike = इसे कहते हैं दुकान से बैन होने वाला काम!
pleased-minty = एकदम मक्खन। नोट्स लेने का मन हो गया।
pleased-sly = बहुत खूब। सबसे कहूँगा कि मैंने सिखाया है।
pleased-plum = बढ़िया। प्लम खुश हुआ।
pleased-gran = वाह, बेटा। मुझे पता था, तुममें दम है।
pleased-dozy = ओहो। पूरे वक़्त मुझे नींद ही नहीं आई।
let-down-penny = हिसाब नहीं बैठा। एक बार फिर, प्लीज़।
let-down-spike = या तो ज़्यादा सावधानी, या बहुत कम। फिर से!
let-down-minty = अभी लय नहीं बनी। हाथ ढीले छोड़ो, फिर आज़माओ।
let-down-sly = तौबा। सबसे कहूँगा कि हम कभी मिले ही नहीं।
let-down-plum = नहीं। फिर से। ज़ोर से।
let-down-gran = कोई बात नहीं, बेटा। दूसरी बार में सब बेहतर होता है।
let-down-dozy = शायद सपना रहा हो, पर लगता है मामला बिगड़ गया।
