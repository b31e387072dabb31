# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = यह { $mebibytes } MiB की सीमा से बड़ी है
save-too-many-files = इसमें { $limit } की सीमा से ज़्यादा ट्रैक और ड्राफ़्ट हैं
save-newer = यह फ़ॉर्मैट { $version } में है, जो इस गेम के { $known } से नया है; Wonky Wheel अपडेट करें
save-not-text = यह टेक्स्ट नहीं है
save-not-progress = यह Wonky Wheel की प्रगति की फ़ाइल नहीं है
save-cut-short = यह अधूरी है
save-garbled = इसकी लाइन { $line } में गड़बड़ है
save-unknown = इसमें "{ $name }" है, जिसे यह गेम नहीं जानता
save-bad-value = इसके "{ $key }" में कुछ गायब है या समझ नहीं आता

save-broken-link = यह ऐसा लिंक है जो कहीं नहीं जाता
save-busy = गेम की दूसरी कॉपी अभी सेव कर रही है
save-storage-full = इस साइट का स्टोरेज भर गया है
save-storage-blocked = ब्राउज़र ने इस पेज का स्टोरेज रोक रखा है
save-no-export-folder = इसे रखने के लिए कोई फ़ोल्डर नहीं है
save-no-export = इसमें कहीं और से आई { $name } फ़ाइल नहीं है; उसे वहाँ रखें, या इस विंडो पर छोड़ें

save-unreadable = { $place } को पढ़ा नहीं जा सकता: { $why }
save-unwritable = { $place } में लिखा नहीं जा सकता: { $why }
save-left-alone = { $place } को छेड़ा नहीं गया: { $why }
save-outgrown = प्रगति { $mebibytes } MiB की सीमा पार कर गई है

save-was-missing = { $place } का पता नहीं चला।
save-was-damaged = { $place } में खराबी थी: { $why }। उसे { $aside } नाम से रखा गया है।
save-restored = पिछली सही कॉपी वापस लाई गई है।
save-afresh = कोई सही कॉपी नहीं है, इसलिए प्रगति नए सिरे से शुरू होगी।

save-summary = सेटिंग { $settings }, ट्रैक रिकॉर्ड { $records }, ट्रॉफ़ी { $trophies }
save-career = इवेंट { $events }, डेली समय { $days }
save-files = ट्रैक { $tracks }, ड्राफ़्ट { $drafts }
save-no-room = { $name } को छोड़ दिया गया, क्योंकि एक्सपोर्ट में { $mebibytes } MiB और { $files } फ़ाइलें ही आ सकती हैं
save-file-unreadable = { $name } को छोड़ दिया गया, क्योंकि उसे पढ़ा नहीं जा सकता: { $why }
save-more-files =
    { $count ->
        [one] इसी तरह { $count } और फ़ाइल
       *[other] इसी तरह { $count } और फ़ाइलें
    }

save-import-report = { $parts }।
save-added = जोड़े गए: ट्रैक { $tracks }, ड्राफ़्ट { $drafts }
save-already-here =
    { $count ->
        [one] { $count } फ़ाइल पहले से यहाँ थी
       *[other] { $count } फ़ाइलें पहले से यहाँ थीं
    }
save-renamed = { $old } का नाम यहाँ { $new } है
save-converted = { $name } को UTF-8 में बदला गया

earlier-lap = लैप
earlier-race = रेस
earlier-trial = ट्रायल
earlier-physics = { $kind }, फ़िज़िक्स { $version }
earlier-layout = { $kind }, दूसरा लेआउट
