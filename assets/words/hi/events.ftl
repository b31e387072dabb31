# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = पहला धक्का
brief-first-push = शहर में पहली बार, बेटा? ट्रॉली लेकर दुकान का एक चक्कर लगाओ, हाथ बैठ जाएगा।

event-clean-aisle = बेदाग गली
brief-clean-aisle = हर टक्कर में स्पीड जाती है, और किसी के डिब्बे भी। आगे देखो, और पहले से मोड़ो।

event-mind-the-bays = ज़रा रुक के
brief-mind-the-bays = चलना आसान है। अब रुकना सीखो: हर नीले स्पॉट में घंटी बजने तक ब्रेक लगाओ।

event-can-alley = कैन गली
brief-can-alley = किसी ने इतने कैन सजाए हैं, न गिराना तो बदतमीज़ी होगी। पूरी सड़क तुम्हारी है!

event-duel-dozy = डोज़ी से टक्कर
brief-duel-dozy = रेस? अच्छा, चलो। मेरे ठीक पीछे रहो तो स्पीड बढ़ती है। क्यों, यह याद नहीं।

event-first-shop = पहली शॉपिंग
brief-first-shop = हरे घेरे के पास से निकलो और उसका सामान उठाओ। लाइन पर बिल बनेगा, और बदले में बूस्ट मिलेगा।

event-food-fight = फ़ूड फ़ाइट
brief-food-fight = पैसे देना ज़रूरी नहीं। फेंककर मारना भी चलता है।

brief-grocery-cup = चार रेस, और हर स्थान के अंक। अच्छा करो तो शुरुआत सबसे पीछे से। ज़ुल्म है न?

event-going-sideways = तिरछी चाल
brief-going-sideways = मोड़ पर चिंगारी निकलने तक ड्रिफ़्ट दबाए रखो, फिर छोड़ दो। वह झटका मुफ़्त है।

event-egg-run = अंडा दौड़
brief-egg-run = छह डिब्बे, केक के लिए। ढेर झुके तो उसके सँभलने तक धीरे चलो।

event-loose-casters = ढीले पहिए
brief-loose-casters = इसके चारों पहिए हर तरफ़ घूमते हैं। पहले से रुख मोड़ो, और फिसलने दो।

event-duel-gran = दादी से टक्कर
brief-duel-gran = इस लॉन का तिनका-तिनका जानती हूँ, बेटा। पीछे मत रह जाना।

event-ring-road-trial = घड़ी से होड़
brief-ring-road-trial = बस तुम और घड़ी। तुम्हारी बेस्ट दौड़ घोस्ट बनकर लौटेगी, उसे हराओ।

event-hold-the-lid = ढक्कन बंद
brief-hold-the-lid = मेरी टार्टन ले जाओ। मारने दो उन्हें टक्कर: इसमें से कम ही कुछ गिरता है।

event-valet = वैले
brief-valet = चार कारें, चार स्पॉट, और यह मत पूछना कि किसकी हैं।

brief-parking-cup = ट्रैफ़िक, रैंप और गीली सड़क। आखिर कहीं तो थोड़ा खतरा मिला।

event-back-to-front = उल्टा-पुल्टा
brief-back-to-front = यह दुम से मुड़ती है। स्पॉट में लगाओ। कुछ मत तोड़ना। ज़्यादा नहीं।

event-cellar-skittles = तहखाने में पिट्ठू
brief-cellar-skittles = मैंने तहखाने में कैन सजाए थे। कहाँ, यह याद नहीं। ढूँढ दो न? ट्रॉली से?

event-duel-plum = प्लम से टक्कर
brief-duel-plum = प्लम सीधा चलता है। चीज़ें हटती हैं। तुम भी हटोगे।

event-closing-time = शटर डाउन
brief-closing-time = लिस्ट में आठ चीज़ें हैं, और शटर गिर रहे हैं। रास्ता पहले सोच लो।

event-conveyor-trial = बेल्ट कस लो
brief-conveyor-trial = कुछ बेल्ट मदद करती हैं, कुछ नहीं। कौन-सी, यह खुद पता करो।

event-fully-charged = फ़ुल चार्ज
brief-fully-charged = इसमें मोटर है! लगभग कुछ करना ही नहीं पड़ता। तभी तो मुझे पसंद है।

event-fragile-freight = नाज़ुक माल
brief-fragile-freight = अंडे। फ़ोर्कलिफ़्ट। दोनों को दूर रखो।

brief-freight-cup = प्लम का अहाता। प्लम का कप। दम है तो ले जाओ।

event-cart-return = ट्रॉली वापसी
brief-cart-return = पूरी कतार एक साथ वापस ले जाओ। रास्ते में कैन आ जाएँ, तो और भी अच्छा।

event-duel-sly = स्लाई से टक्कर
brief-duel-sly = पहले आप। नहीं, सच में। मेरा असली हुनर ठीक पीछे से ही दिखता है।

event-express-lane = एक्सप्रेस लेन
brief-express-lane = एक्सप्रेस में सब कुछ तेज़ है, पर मोड़ उतने ही तंग। ढील दो, या ड्रिफ़्ट करो।

event-on-thin-ice = पतली बर्फ़ पर
brief-on-thin-ice = बर्फ़ पर बंपर ट्रॉलियाँ। छोटी कार की पकड़ अच्छी है। मेरी तो बस फिरकी बनती है।

event-going-up = ऊपर चलो
brief-going-up = इन्हें सबसे ऊपर की मंज़िल पर ले जाओ, बेटा, और गलत एस्केलेटर मत पकड़ना।

event-toy-town-trial = चाबी का खेल
brief-toy-town-trial = ट्रेनें टाइम टेबल से चलती हैं। उसे याद कर लो, फिर कभी धीमा नहीं होना पड़ेगा।

event-duel-minty = मिंटी से टक्कर
brief-duel-minty = फ़व्वारे का चक्कर तो कोई भी लगा ले। स्टाइल से लगाकर दिखाओ?

brief-mall-cup = चमकते फ़र्श और बढ़िया रोशनी। यह तो मेरे लिए ही बना है।

event-room-service = रूम सर्विस
brief-room-service = होटल को इसकी कमी नहीं खलेगी। दीवारों से सटाकर चलाओ, बाकी काम रोलर करेंगे।

event-arrivals = आगमन
brief-arrivals = मुझे ही लग रहा है, या आज सब कुछ उल्टी तरफ़ है?

event-duel-spike = स्पाइक से टक्कर
brief-duel-spike = रनवे, एक्सप्रेस ट्रॉलियाँ, और ब्रेक नहीं। मतलब, मैंने तो अपने निकाल दिए।

event-last-orders = आखिरी ऑर्डर
brief-last-orders = बड़ी लिस्ट। बड़ी दुकान। जल्दी बंद।

event-lost-luggage = गुम हुआ बैग
brief-lost-luggage = चार ढीले पहियों पर पार्किंग। नाचने जैसा है, बस रुकना भी पड़ता है।

event-departures-trial = आखिरी बुलावा
brief-departures-trial = मेरी फ़्लाइट की बोर्डिंग चल रही है, बेटा। दौड़कर गेट रुकवाओ।

event-rotor-wash = पंखे की आँधी
brief-rotor-wash = एक हेलीपैड पर आठ ट्रॉलियाँ। भला क्या ठीक हो सकता है?

brief-holiday-cup = मेरी तैयारी हर मौसम की है। तुमने मुझसे निपटने की तैयारी की है?

event-fireworks = आतिशबाज़ी
brief-fireworks = कैन, अँधेरे में, एक्सप्रेस में। इसे मैंने कब से बचा रखा था।

event-egg-noodles = एग नूडल्स
brief-egg-noodles = नूडल्स के ठेले को अंडे चाहिए। जाना तो मुझे था, पर फ़र्श पर सूप फैला है।

event-market-day = हाट का दिन
brief-market-day = सबकी लिस्ट एक ही है, और सामान सबके लिए पूरा नहीं। अफ़सोस।

event-dragon-dance = ड्रैगन डांस
brief-dragon-dance = मेरी खटारा ले जाओ, और उसे ड्रैगन के चारों ओर नचाओ। हर मोड़ पर, समझे?

event-lantern-trial = बत्ती गुल
brief-lantern-trial = अँधेरा होगा। फिर भी तेज़ चलो।

event-duel-penny = पेनी से टक्कर
brief-duel-penny = आखिरी फ़ेरी मुझसे कभी नहीं छूटी, और उस तक मुझसे पहले कोई नहीं पहुँचा।

brief-lantern-cup = आखिरी कप, और इसकी जीत मेरे बजट में लिखी है।

event-last-trolley = आखिरी ट्रॉली
brief-last-trolley = सब लोग, एक्सप्रेस में, मिरर में। जो भी हो, बेटा, अब तुम हममें से एक हो।
