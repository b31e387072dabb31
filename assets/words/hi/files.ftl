# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = कोई होम फ़ोल्डर नहीं है
file-missing = ऐसी कोई फ़ाइल नहीं
file-read-only = यह सिर्फ़ पढ़ने के लिए है
file-at = { $path }: { $cause }
file-folder-for-track = यह फ़ोल्डर है
file-unreadable = फ़ाइल पढ़ी नहीं जा सकती: { $cause }
file-unreadable-folder = फ़ोल्डर पढ़ा नहीं जा सकता: { $cause }
file-unreadable-in-browser = ब्राउज़र इसे पढ़ नहीं सकता
file-too-many-tracks = { $count } फ़ाइलें सीमा से ज़्यादा हैं
file-newer-link = यह लिंक गेम के नए वर्ज़न का है
file-run-for-track = यह दौड़ है, ट्रैक नहीं

file-no-home-remedy = WONKY_WHEEL_HOME सेट करें
file-missing-extension-remedy = क्या आपका मतलब { $path } था?
file-missing-track-remedy = इसका नाम और फ़ोल्डर जाँचें
file-unknown-track-remedy = किसी ट्रैक फ़ाइल या गेम के अपने ट्रैक का नाम दें: { $stems }
file-folder-for-track-remedy = इसकी किसी ट्रैक फ़ाइल का नाम दें
file-unreadable-in-browser-remedy = फ़ाइल चुनें, फ़ोल्डर नहीं
file-too-many-tracks-remedy = सिर्फ़ पहली { $limit } दिखाई गई हैं
file-newer-link-remedy = Wonky Wheel अपडेट करें
