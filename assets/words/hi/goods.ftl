# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = खाली
basket-boost = बूस्ट
basket-boost-paid = +{ $worth }.00 बूस्ट!
use-by-tap = टैप करें
use-by-click = राइट-क्लिक

action-throw = फेंकें
action-throw-at = { $name } पर फेंकें
action-bowl = लुढ़काएँ
action-fragile = नाज़ुक! या फेंकें
action-peel = छिलका गिराएँ
action-cloud = पीछे गुबार
action-slick = पीछे फिसलन
action-rocket = रॉकेट बूस्ट
action-tow = { $name } से खिंचें
action-cushion = वार रोकें
action-lance = आगे भाला

news-teetering = धीरे, वरना ढेर गिरेगा!
news-toppled = ढेर गिरा
news-struck-by = { $name } का वार: { $good }
news-struck = { $name } पर वार: { $good }!
news-own-goal = { $good }: अपना ही वार!
news-rammed-by = { $name } ने ठोका
news-rammed = आपने { $name } को ठोका!
news-spilt =
    { $count ->
        [one] { $count } गिरा
       *[other] { $count } गिरे
    }
news-blocked = टॉयलेट रोल ने वार झेला
news-broke-eggs = अंडे फूट गए
news-reset = रीसेट का जुर्माना: { $count }

dash-about = स्टैंड से सामान उठाएँ। उसे चलाएँ, या लाइन पर बिल कराकर बूस्ट पाएँ।
dash-rung-up = बिल हुए

list-aim = लिस्ट का सब सामान लें, फिर काउंटर से निकलें
list-how-to-play = लिस्ट का हर सामान किसी भी क्रम में लें, और सबसे पहले काउंटर से निकलें। स्टॉक कम है, तो विरोधी को ठोकें और जो गिरे, बटोर लें। शेल्फ़ पर अक्सर एक के साथ एक फ़्री मिलता है, और फ़ालतू वाला फेंकने के लिए है। रीसेट का जुर्माना: { $cost }।
list-complete = सब मिल गया: काउंटर चलें!
list-closes-in = दुकान { $time } में बंद होगी
list-paid = भुगतान
list-has-paid = { $name } ने बिल भर दिया!
list-found = मिले
list-too-late = देर हो गई

receipt-line = { $count } × { $good }
receipt-total = कुल
receipt-in-cart = ट्रॉली में
receipt-summary = उठाए { $taken }, चलाए { $used }, गिरे { $spilled }
