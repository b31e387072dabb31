# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = गेमपैड जुड़ गया
pad-unplugged = गेमपैड हट गया

notice-bad-setting = सेव की हुई एक सेटिंग समझ नहीं आई
notice-settings-ignored = इन्हें अनदेखा किया गया: { $names }।
notice-not-saving = प्रगति सेव नहीं हो रही
notice-not-saving-why = { $why }। पहले का सेव जस का तस है। बाकी को सेटिंग से एक्सपोर्ट कर सकते हैं।
notice-repaired = सेव की हुई प्रगति खराब हो गई थी
notice-saving-again = प्रगति फिर सेव हो रही है

the-link = लिंक
about-file = { $file }: { $what }
cannot-open = इसे खोला नहीं जा सकता
cannot-race = इस ट्रैक पर रेस नहीं हो सकती
more-problems = …और { $count } बाकी; पूरी सूची wonky-wheel check से देखें
track-not-kept = यह ट्रैक आपके ट्रैक में नहीं जुड़ सका
reloaded = रीलोड हुआ
reloaded-no-record = रीलोड हुआ; इस दौड़ से रिकॉर्ड नहीं बनेगा
not-reloaded = रीलोड नहीं हुआ: यह पिछला सही ट्रैक है

no-champion = कोई चैंपियन नहीं है
no-champion-why = कोई बॉट यह ट्रैक पूरा नहीं कर पाया।
no-replay = कोई रीप्ले नहीं है
ghost-damaged = इसका घोस्ट खराब है।
ghosts-full = समय सेव हुआ, पर घोस्ट नहीं
ghosts-full-why = सेव किए घोस्ट { $mebibytes } MiB की सीमा पर हैं। यह दौड़ रखने के लिए रीप्ले सेव करें।
not-verified-time = यह समय प्रमाणित नहीं
replay-exported = रीप्ले एक्सपोर्ट हुआ

share-link-copied = लिंक कॉपी हुआ
share-code-copied = कोड कॉपी हुआ
share-link-run = जो इसे खोलेगा, आपके घोस्ट से रेस करेगा।
share-link-track = जो इसे खोलेगा, आपके ट्रैक पर रेस करेगा।
share-code-run = जो इसे अपने गेम में पेस्ट करेगा, आपके घोस्ट से रेस करेगा।
share-code-track = जो इसे अपने गेम में पेस्ट करेगा, आपके ट्रैक पर रेस करेगा।
share-long = इसमें { $count } अक्षर हैं, कुछ चैट इसे काट देंगी।
share-too-large = लिंक के लिए बहुत बड़ा: यह फ़ाइल भेजें
copy-failed = कुछ कॉपी नहीं हुआ
copy-refused = ब्राउज़र ने इजाज़त नहीं दी। आप फ़ाइल एक्सपोर्ट करके भेज सकते हैं।

hitch-no-dialog = फ़ाइल डायलॉग नहीं खुल सका
remedy-no-dialog = फ़ाइल इस विंडो पर छोड़ें, या zenity या कोई डेस्कटॉप पोर्टल इंस्टॉल करें।
hitch-dialog-is-open = फ़ाइल डायलॉग पहले से खुला है
remedy-dialog-is-open = वह इस विंडो के पीछे हो सकता है।
hitch-chooser-needs-gesture = गेमपैड से फ़ाइल नहीं चुन सकते
remedy-chooser-needs-gesture = इसे क्लिक, टैप या कीबोर्ड से चुनें।
hitch-sound-needs-gesture = ब्राउज़र ने आवाज़ रोक रखी है
remedy-sound-needs-gesture = सुनने के लिए एक बार क्लिक या टैप करें, या कोई बटन दबाएँ।
