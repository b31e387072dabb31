# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = गेम
settings-access = सुलभता
settings-touch = टच
settings-keys = कीबोर्ड
settings-pad = पैड
settings-save = सेव
settings-defaults = डिफ़ॉल्ट
defaults-title = डिफ़ॉल्ट पर लौटें?
defaults-body = इस टैब पर आपके चुने कंट्रोल नहीं बचेंगे।
defaults-restore = डिफ़ॉल्ट लगाएँ

setting-music = संगीत
setting-effects = आवाज़ें
volume =
    { $percent ->
        [0] बंद
       *[other] { $percent }%
    }
setting-rewards = इवेंट और इनाम
setting-rewards-1 = जीतकर पाएँ
setting-rewards-2 = सब खुले
setting-speed = गेम स्पीड
game-speed =
    { $percent ->
        [100] पूरी
       *[other] { $percent }%, रिकॉर्ड नहीं
    }
setting-fullscreen = फ़ुल स्क्रीन
setting-fullscreen-1 = बंद
setting-fullscreen-2 = चालू
setting-camera = कैमरा
setting-camera-1 = टच में घूमे
setting-camera-2 = उत्तर ऊपर
setting-camera-3 = घूमता हुआ
setting-zoom = ज़ूम
setting-zoom-1 = सबसे दूर
setting-zoom-2 = दूर
setting-zoom-3 = सामान्य
setting-zoom-4 = पास
setting-zoom-5 = सबसे पास
setting-motion = हलचल
setting-motion-1 = पूरी
setting-motion-2 = कम
setting-sensitivity = स्लाइडर का असर
setting-sensitivity-1 = सबसे कम
setting-sensitivity-2 = कम
setting-sensitivity-3 = मध्यम
setting-sensitivity-4 = ज़्यादा
setting-sensitivity-5 = अधिकतम
setting-steering = दाएँ मुड़ने को
setting-steering-1 = दाएँ खींचें
setting-steering-2 = बायाँ हैंडल धकेलें
setting-throttle = थ्रॉटल
setting-throttle-1 = लौट आए
setting-throttle-2 = टिका रहे
setting-throttle-3 = खुद धक्का दे
setting-rumble = कंपन
setting-rumble-1 = चालू
setting-rumble-2 = बंद
setting-hand = लेआउट
setting-hand-1 = दायाँ हाथ
setting-hand-2 = बायाँ हाथ
setting-nexus-one = Nexus One
setting-nexus-one-1 = बंद
setting-nexus-one-2 = चालू
setting-nexus-one-3 = चालू, सटीक सेंसर
setting-graphics = ग्राफ़िक्स
setting-graphics-1 = अपने आप
setting-graphics-2 = पूरे
setting-graphics-3 = कम इफ़ेक्ट
setting-graphics-4 = सबसे कम
setting-text-size = अक्षरों का आकार
setting-text-size-1 = सामान्य
setting-text-size-2 = बड़ा
setting-text-size-3 = सबसे बड़ा
setting-contrast = ज़्यादा कंट्रास्ट
setting-name-tags = ट्रॉलियों पर नाम
setting-messages = संदेश
setting-messages-1 = अपने आप हटें
setting-messages-2 = मेरा इंतज़ार करें
setting-stick = स्टिक की संवेदनशीलता
setting-push-1 = दबाए रखें
setting-push-2 = दबाकर चालू या बंद
setting-push-3 = अपने आप

rebind-slot = { $command } { $number }
rebind-add = जोड़ें
rebind-press = दबाएँ… { $seconds }
rebind-gave-up = “{ $command }” से { $control } हटाया गया
rebind-now-on = अब यह { $control } पर है।
rebind-refused = नहीं बदला
rebind-only-one = “{ $command }” के लिए सिर्फ़ { $control } है। पहले उसे दूसरा बटन दें।

settings-export = एक्सपोर्ट
settings-export-line = प्रगति अपने आप सेव होती है। इससे वह आपके ट्रैक और ड्राफ़्ट समेत एक फ़ाइल में कॉपी होगी।
settings-export-line-not-saving = प्रगति सेव नहीं हो रही! इससे वह आपके ट्रैक और ड्राफ़्ट समेत एक फ़ाइल में कॉपी होगी।
settings-export-line-may-be-erased = यह ब्राउज़र आपकी प्रगति मिटा सकता है। इससे वह आपके ट्रैक और ड्राफ़्ट समेत एक फ़ाइल में कॉपी होगी।
settings-import = इंपोर्ट
settings-import-line = दूसरे डिवाइस का एक्सपोर्ट जोड़ें। हर चीज़ में जो बेहतर है, वही रहेगा।
export-done = एक्सपोर्ट हुआ: { $what }
export-without-tracks = एक्सपोर्ट हुआ, पर आपके ट्रैक के बिना: { $why }
export-failed = कुछ एक्सपोर्ट नहीं हुआ
export-downloaded = ब्राउज़र को डाउनलोड के लिए { $file } फ़ाइल दे दी गई है।
import-done = इंपोर्ट हुआ
import-failed = कुछ इंपोर्ट नहीं हुआ
import-tracks-failed = रिकॉर्ड इंपोर्ट हुए, पर सारे ट्रैक नहीं
import-settings-title = इसकी सेटिंग भी लें?
import-settings-body = इससे ये बदल जाएँगे: { $settings }।
import-use-settings = इसकी सेटिंग लें
import-keep-settings = मेरी ही रखें

saved-keys = कीबोर्ड बटन
saved-gamepad = गेमपैड बटन
saved-travel = स्लाइडर का असर
saved-pushes-handle = मोड़ने की दिशा
saved-throttle = थ्रॉटल का तरीका
saved-left-handed = लेआउट
saved-nexus-one = Nexus One सेटिंग
saved-camera = कैमरा
saved-reduced-motion = हलचल की सेटिंग
saved-zoom = ज़ूम
saved-pace = गेम स्पीड
saved-music = संगीत का वॉल्यूम
saved-effects = आवाज़ों का वॉल्यूम
saved-cart = ट्रॉली
saved-difficulty = कठिनाई
saved-dash = चुने हुए नियम
saved-class = स्पीड क्लास
saved-mirror = मिरर सेटिंग
saved-outfit = साज-सज्जा
saved-open-everything = सब कुछ खोलने का विकल्प
saved-rumble = कंपन की सेटिंग
saved-party = गेम नाइट के मेहमान और स्कोर
saved-online = आपका ऑनलाइन नाम और सर्वर
saved-language = भाषा
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = भाषा
language-system = सिस्टम वाली
language-unreviewed = ये अनुवाद एक लैंग्वेज मॉडल ने किए हैं, और किसी ने इन्हें जाँचा नहीं है। सुधारने के लिए गेम के सोर्स में { $folder } में वह लाइन बदलें, या इश्यू ट्रैकर पर बताएँ।
