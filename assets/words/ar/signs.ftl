# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = خضار وفواكه
sign-bakery = المخبز
sign-frozen = مجمدات
sign-cereal-tins = حبوب ومعلبات
sign-drinks = مشروبات
sign-household = لوازم منزل
sign-checkout = المحاسبة
sign-parking = مواقف
sign-cart-return = رد العربات
sign-recycling = تدوير
sign-pay-here = ادفع هنا
sign-goods-in = الاستلام
sign-packing = التغليف
sign-bulk-store = مخزن الجملة
sign-dispatch = الشحن
sign-atrium = البهو
sign-fashion = أزياء
sign-toys = ألعاب
sign-food-court = المطاعم
sign-check-in = التسجيل
sign-baggage = الأمتعة
sign-duty-free = سوق حرة
sign-lanterns = فوانيس
sign-street-food = أكل الشارع
sign-parade = الموكب
sign-exit = مخرج
sign-gate = بوابة
sign-last-orders = آخر الطلبات
sign-start = البداية

sign-bay-a = رصيف أ
sign-bay-b = رصيف ب
sign-bay-c = رصيف ج
sign-bay-d = رصيف د
sign-burgers = برغر
sign-clothes = ملابس
sign-crusher = المكبس
sign-fresh = طازج
sign-fries = بطاطس
sign-fast-track = مسار سريع
sign-hot-food = أكل ساخن
sign-keep-clear = ممنوع الوقوف
sign-level-5 = الطابق 5
sign-pizza = بيتزا
sign-plants = نباتات
sign-shakes = مخفوقات
sign-sprinklers = رشاشات
sign-till = كاشير
sign-tickets = تذاكر
sign-wine = نبيذ

sign-door-closed = مغلق
sign-door-laps =
    { $count ->
        [1] اللفة { $laps }
        [two] اللفتان { $laps }
       *[other] اللفات { $laps }
    }
