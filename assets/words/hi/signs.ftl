# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = फल-सब्ज़ी
sign-bakery = बेकरी
sign-frozen = फ़्रोज़न
sign-cereal-tins = अनाज और टिन
sign-drinks = ड्रिंक्स
sign-household = घरेलू सामान
sign-checkout = बिलिंग
sign-parking = पार्किंग
sign-cart-return = ट्रॉली वापसी
sign-recycling = रीसाइक्लिंग
sign-pay-here = भुगतान यहाँ
sign-goods-in = माल आवक
sign-packing = पैकिंग
sign-bulk-store = थोक भंडार
sign-dispatch = रवानगी
sign-atrium = आँगन
sign-fashion = फ़ैशन
sign-toys = खिलौने
sign-food-court = फ़ूड कोर्ट
sign-check-in = चेक-इन
sign-baggage = बैगेज
sign-duty-free = ड्यूटी फ़्री
sign-lanterns = कंदीलें
sign-street-food = स्ट्रीट फ़ूड
sign-parade = परेड
sign-exit = निकास
sign-gate = गेट
sign-last-orders = आखिरी ऑर्डर
sign-start = स्टार्ट

sign-bay-a = ब्लॉक A
sign-bay-b = ब्लॉक B
sign-bay-c = ब्लॉक C
sign-bay-d = ब्लॉक D
sign-burgers = बर्गर
sign-clothes = कपड़े
sign-crusher = क्रशर
sign-fresh = ताज़ा
sign-fries = फ़्राइज़
sign-fast-track = फ़ास्ट ट्रैक
sign-hot-food = गरम खाना
sign-keep-clear = खाली रखें
sign-level-5 = लेवल 5
sign-pizza = पिज़्ज़ा
sign-plants = पौधे
sign-shakes = शेक
sign-sprinklers = फुहारें
sign-till = काउंटर
sign-tickets = टिकट
sign-wine = वाइन

sign-door-closed = बंद
sign-door-laps =
    { $count ->
        [1] लैप { $laps }
       *[other] लैप { $laps }
    }
