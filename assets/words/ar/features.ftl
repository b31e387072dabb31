# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

field-theme = الطابع
field-rules = متجر/سباق/حلبة
field-laps = اللفات
field-width = العرض
field-corners = الزوايا
field-floor = الأرضية
field-kind = النوع
field-good = السلعة
field-shape = الشكل
field-height = الارتفاع
field-pull = الجذب
field-speed = السرعة
field-course = الطريق
field-level = الطابق
field-wait = انتظر هنا
field-trip = الرحلة
field-delay = التأخير
field-trail = الأثر
field-opens = الفتح
field-open-for = مدة الفتح
field-shut-for = مدة الغلق
field-reach = المدى
field-department = القسم
field-light = الضوء
field-size = الحجم
field-on-laps = في اللفات
field-words = النص

field-rules-race = سباق
field-rules-arena = حلبة، { $seconds } ث
field-rules-shop =
    { $goods ->
        [zero] متجر، { $goods } سلعة
        [one] متجر، سلعة واحدة
        [two] متجر، سلعتان
        [few] متجر، { $goods } سلع
        [many] متجر، { $goods } سلعة
       *[other] متجر، { $goods } سلعة
    }
field-any = أي نوع
field-none = بلا
field-usual = كالمعتاد
field-loop = دائري
field-course-ends = بطرفين
field-trip-back = ذهاب وإياب
field-level-road = كالطريق
field-level-ground = الأرضي
field-level-up = { $count } فوق
field-level-down = { $count } تحت
field-laps-every = كل لفة
field-laps-many =
    { $count ->
        [zero] { $count } لفة
        [one] لفة واحدة
        [two] لفتان
        [few] { $count } لفات
        [many] { $count } لفة
       *[other] { $count } لفة
    }
field-laps-last = الأخيرة
field-lap = اللفة { $number }
field-lap-last = آخر لفة
field-lap-from-end = { $count } قبل الأخيرة
opens-timer = بمؤقت
opens-near = للعربات
opens-lap = باللفة
field-medal-unset = حسب الروبوت
field-corners-curve = منحنى
field-shape-strip = شريط
field-shape-disc = قرص
field-shape-polygon = مضلع

measure-bout = نزال مدته { $seconds } ث
measure-list =
    { $goods ->
        [zero] قائمة من { $goods } سلعة
        [one] قائمة من سلعة واحدة
        [two] قائمة من سلعتين
        [few] قائمة من { $goods } سلع
        [many] قائمة من { $goods } سلعة
       *[other] قائمة من { $goods } سلعة
    }
measure-lap = { $length } م في اللفة
measure-sprint = { $length } م من طرف إلى طرف

heading-road = الطريق
heading-floors = الأرضيات
heading-forces = قفز وجذب
heading-obstacles = العوائق
heading-moving = أبواب ومتحركات
heading-shopping = التسوق
heading-looks = المظهر

feature-path = مسار
feature-point = نقطة
feature-point-of = { $what }، النقطة { $number }
feature-bridge = جسر
feature-underpass = نفق
feature-pit = حفرة
feature-region = منطقة
feature-route = تحويلة
feature-area = ساحة
feature-ramp = منصة قفز
feature-slope = منحدر
feature-magnet = مغناطيس
feature-travelator = سير متحرك
feature-shelf = سلع
feature-till = ممر كاشير
feature-floor-tile = بلاط
feature-floor-carpet = سجاد
feature-floor-asphalt = أسفلت
feature-floor-wet = بلل
feature-floor-ice = جليد
feature-floor-spill = بقعة
feature-floor-bumps = مطبات
feature-floor-boost = تيربو
feature-island-shelf = رف
feature-island-freezer = ثلاجة
feature-island-pillar = عمود
feature-island-till = كاشير
feature-island-barrier = حاجز منخفض
feature-prop-cans = علب
feature-prop-box = صندوق
feature-prop-cone = قمع
feature-prop-cart = عربة
feature-prop-soda = صودا
feature-door-timer = باب بمؤقت
feature-door-near = باب بحساس
feature-door-lap = باب لفة
feature-mover-shopper = متسوق
feature-mover-polisher = آلة تلميع
feature-mover-forklift = رافعة
feature-mover-car = سيارة
feature-decor-sign = لافتة
feature-decor-lettering = كتابة
feature-decor-fountain = نافورة
feature-decor-carousel = دوارة خيل
feature-decor-giant-doughnut = دونات عملاقة
feature-decor-tin-tower = برج معلبات
feature-decor-balloons = بالونات
feature-decor-flower-stand = كشك زهور
feature-decor-melon-bin = سلة بطيخ
feature-decor-tree = شجرة
feature-decor-parasol = مظلة
feature-decor-lamp-post = عمود نور
feature-decor-ice-cream-van = سيارة مثلجات
feature-decor-container = حاوية
feature-decor-pallets = ألواح شحن
feature-decor-drums = براميل
feature-decor-shop-front = بقالة الحي
feature-decor-tin-nine = 9 من معلبات
feature-decor-giant-pretzel = بريتزل عملاق
feature-decor-polar-bear = دب قطبي
feature-decor-roundabout = دوار
feature-decor-lift-tower = برج مصعد
feature-decor-greenhouse = بيت زجاجي
feature-decor-pond = بركة
feature-decor-bus = حافلة
feature-decor-traffic-lights = إشارة مرور
feature-decor-zebra-crossing = ممر مشاة
feature-decor-robot-arm = ذراع آلية
feature-decor-lorry = شاحنة
feature-decor-giant-corkscrew = فتاحة عملاقة
feature-decor-magnet-crane = ونش مغناطيس
feature-decor-escalators = سلم متحرك
feature-decor-teddy-bear = دبدوب
feature-decor-giant-popcorn = فشار عملاق
feature-decor-cinema-screen = شاشة سينما
feature-decor-snowman = رجل ثلج
feature-decor-palm = نخلة
feature-decor-departure-board = لوحة المغادرة
feature-decor-luggage-carousel = سير الحقائب
feature-decor-giant-perfume = عطر عملاق
feature-decor-airliner = طائرة
feature-decor-helicopter = مروحية
feature-decor-helipad = مهبط
feature-decor-runway-marks = علامات مدرج
feature-decor-runway-line = خط مدرج
feature-decor-giant-lantern = فانوس عملاق
feature-decor-lantern-string = حبل فوانيس
feature-decor-noodle-bowl = طبق نودلز
feature-decor-dragon = تنين
feature-decor-ferry = عبّارة

feature-label-tile = بلاط
feature-label-carpet = سجاد
feature-label-asphalt = أسفلت
feature-label-wet = بلل
feature-label-ice = جليد
feature-label-spill = بقعة
feature-label-bumps = مطبات
feature-label-boost = تيربو
feature-label-ramp = منصة قفز
feature-label-pit = حفرة
feature-label-slope = منحدر
feature-label-magnet = مغناطيس
feature-label-travelator = سير متحرك

feature-theme-supermarket = سوبرماركت
feature-theme-car-park = مواقف
feature-theme-warehouse = مستودع
feature-theme-mall = مول
feature-theme-airport = مطار
feature-theme-night-market = سوق ليلي
feature-department-fruit-veg = خضار وفواكه
feature-department-bakery = مخبز
feature-department-frozen = مجمدات
feature-department-cereal-tins = حبوب ومعلبات
feature-department-drinks = مشروبات
feature-department-household = لوازم منزل
feature-department-parking = مواقف
feature-department-cart-return = رد العربات
feature-department-gardens = حدائق
feature-department-recycling = تدوير
feature-department-goods-in = استلام
feature-department-packing = تغليف
feature-department-bulk-store = مخزن جملة
feature-department-street = شارع
feature-department-verge = رصيف
feature-department-village = قرية
feature-department-cellar = قبو نبيذ
feature-department-scrapyard = ساحة خردة
feature-department-atrium = بهو
feature-department-fashion = أزياء
feature-department-toys = ألعاب
feature-department-cinema = سينما
feature-department-food-court = مطاعم
feature-department-check-in = التسجيل
feature-department-baggage = أمتعة
feature-department-duty-free = سوق حرة
feature-department-apron = المدرج
feature-department-lanterns = فوانيس
feature-department-street-food = أكل الشارع
feature-department-parade = موكب
feature-department-harbour = ميناء
feature-light-day = نهار
feature-light-dusk = غروب
feature-light-night = ليل
feature-light-power-cut = بلا كهرباء

medal-bronze = البرونز
medal-silver = الفضة
medal-gold = الذهب
medal-champion = البطل
