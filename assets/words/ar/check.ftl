# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } عند { $at }، بعد { $distance } م من بداية اللفة، قرب { $point }
check-in-arena = { $cause } عند { $at }، قرب { $point }

check-start-cut-off = أحد مواضع الانطلاق معزول عن بقية الأرضية
check-start-cut-off-remedy = اترك فجوة 2.5 م
check-blocked = الطريق مسدود
check-blocked-remedy = اترك فجوة { $needed } م بجانب الجزيرة، أو مرر المسار حولها
check-pinched = الطريق يضيق إلى { $width } م
check-pinched-remedy = تحتاج العربة إلى { $needed } م لتمر مسرعة
check-cramped-grid =
    { $carts ->
        [zero] شبكة الانطلاق لا تتسع لأكثر من { $carts } عربة
        [one] شبكة الانطلاق لا تتسع لأكثر من عربة واحدة
        [two] شبكة الانطلاق لا تتسع لأكثر من عربتين
        [few] شبكة الانطلاق لا تتسع لأكثر من { $carts } عربات
        [many] شبكة الانطلاق لا تتسع لأكثر من { $carts } عربة
       *[other] شبكة الانطلاق لا تتسع لأكثر من { $carts } عربة
    }
check-cramped-grid-remedy = اجعل اللفة أطول أو أعرض
check-covered-slot = خانة الانطلاق { $slot } تقع داخل هذا العنصر
check-covered-slot-remedy = ستنطلق العربات من حوله؛ أفرغ 12 م خلف خط البداية
check-prop-off-floor = هذا الغرض خارج الأرضية أو داخل جدار أو جزيرة
check-prop-off-floor-remedy = انقله إلى أرضية خالية
check-prop-off-floor-placed = { check-prop-off-floor }،
check-shelf-out-of-reach = لا تصل أي عربة إلى هذا الرف
check-nothing-to-buy = ليس في المتجر رف تصل إليه عربة
check-shelf-remedy = ضع الرف على أرضية خالية، على بعد نحو 0.5 م من جدار أو جزيرة
check-few-shelves = القائمة أطول من عدد السلع التي لها رفوف في المتجر ({ $count })
check-few-shelves-remedy = سيضطر المتسوقون للعودة إلى الرف نفسه، فأضف رفوفًا
check-till-out-of-reach = لا تصل أي عربة إلى هذا الكاشير
check-no-way-to-pay = ليس في المتجر كاشير تصل إليه عربة
check-till-remedy = ضع الكاشير على أرضية خالية، مع ممر إليه بعرض 2.5 م
check-till-outside-shop = هذا الكاشير لا يفعل شيئًا
check-till-outside-shop-remedy = الكاشير للمتاجر فقط، فأضف "list" إلى المضمار أو أزل الكاشير
check-zone-off-floor = هذه الرقعة خارج الأرضية
check-patch-off-floor-remedy = لا تصل العجلات إلى هناك، فانقل العنصر إلى ما بين الجدران
check-ramp-off-floor = منصة القفز هذه خارج الأرضية
check-slope-off-floor = هذا المنحدر خارج الأرضية
check-magnet-off-floor = هذا المغناطيس خارج الأرضية
check-travelator-off-floor = هذا السير خارج الأرضية
check-island-off-floor = هذه الجزيرة خارج الأرضية
check-island-off-floor-remedy = انقلها إلى ما بين الجدران، أو ضع ساحة تحتها
check-area-cut-off = إحدى الساحات معزولة عن الطريق
check-area-cut-off-remedy = اجعلها تتداخل مع المسار
check-backward-ramp = منصة القفز هذه عكس اتجاه اللفة
check-backward-remedy = بدل بين "from" و"to"
check-backward-boost = هذا التيربو عكس اتجاه اللفة
check-merged-stretches = يندمج مقطعان في اختصار يوفر { $saving } م
check-shortcut-remedy = سيتم إرجاع العربات التي تسلكه، فباعد بين المقطعين، أو ضع جزيرة بينهما، أو اجعله تحويلة
check-linking-area = تصل ساحة بين مقطعين في اختصار يوفر { $saving } م

check-chained-cuts = خط مستقيم واحد يقطع سلسلة منعطفات ويوفر { $saving } م

check-pit-off-floor = هذه الحفرة خارج الأرضية
check-door-off-floor = هذا الباب خارج الأرضية
check-door-gap = يمكن للعربات الالتفاف حول هذا الباب
check-door-remedy = ضع كلًا من قائميه عند جدار
check-door-never-opens = هذا الباب لا يفتح أبدًا
check-door-never-opens-remedy = حدد له لفة موجودة في السباق
check-door-bars-lap = هذا الباب مغلق في اللفة { $lap } ولا طريق حوله
check-door-bars-lap-remedy = افتحه في تلك اللفة أيضًا، أو أضف تحويلة تتجاوزه
check-door-holds-bots = ستنتظر الروبوتات أمام هذا الباب في اللفة { $lap }
check-door-holds-bots-remedy = مرر تحويلة عبر الفجوة التي بجانبه
check-door-spoils-jump = العربة التي تنتظر أمام هذا الباب لن تجتاز القفزة التي تليه
check-door-spoils-jump-remedy = أبعد الباب إلى الخلف، أو انقله إلى ما بعد القفزة
check-never-there = هذا العنصر لا يظهر في أي من لفات السباق
check-never-there-remedy = عدد لفات السباق { $laps }، فحدد له إحداها
check-mover-on-grid = هذا المتحرك يقتحم شبكة الانطلاق في البداية
check-mover-on-grid-remedy = أطلقه في وقت آخر، أو مرره حول شبكة الانطلاق
check-mover-seals = هذا المتحرك يسد الطريق لمدة { $seconds } ث
check-mover-always-seals = هذا المتحرك يسد الطريق طوال الوقت
check-mover-seals-remedy = اترك 1.2 م بجانبه، أو اجعله ينتظر خارج الطريق
check-pit-without-ramp = لا يمكن اجتياز هذه الحفرة
check-barrier-without-ramp = لا يمكن اجتياز هذا الحاجز
check-too-tall-remedy = منصة القفز لا تجتاز إلا "barrier"، فاجعل الجزيرة من هذا النوع، أو اترك فجوة بجانبها
check-ramp-level = منصة القفز هذه في طابق غير طابق ما يجب أن تجتازه
check-ramp-level-remedy = أعط الاثنين قيمة "level" نفسها
check-without-ramp-remedy = ضع منصة قفز قبل العائق مباشرة، أو اترك فجوة بجانبه

check-strong-magnet = العربة التي تقف في هذا المغناطيس لن تخرج منه
check-icy-slope = العربة التي تقف على هذا المنحدر الجليدي لن تصعده
check-steep-slope = العربة التي تقف على هذا المنحدر لن تصعده
check-strong-pull-remedy = خفف جذبه، أو اجعل أرضيته أكثر تماسكًا
check-strong-belt = العربة التي تقف على هذا السير لن تتقدم عليه
check-strong-belt-remedy = خفف سرعته، أو اترك ممرًا بجانبه
check-belt-into-wall = هذا السير ينتهي إلى جدار
check-belt-into-wall-remedy = قصره مترًا، أو وجهه مع الطريق

check-bad-landing = منصة القفز هذه تقذف نحو جدار
check-bad-landing-remedy = وجهها مع المضمار، أو اخفضها
check-jump-too-long = لا يمكن اجتياز هذه القفزة حتى بأقصى سرعة
check-jump-needs-top-speed = لا يمكن اجتياز هذه القفزة إلا بأقصى سرعة
check-jump-remedy = ارفع المنصة، أو قربها، أو قصر ما تقفز فوقه، أو اجعل الأرضية قبلها أسرع
check-easy-bot-stuck = لم يكمل روبوت سهل اللفة: لقد علق
check-bot-fell = سقط روبوت في هذه الحفرة
check-bot-fell-remedy = اجعل الطريق إليها أكثر استقامة، أو وسع ما بجانبها
check-bot-stuck = لم يكمل روبوت اللفة: لقد علق
check-stuck-remedy = ابحث عن فجوة ضيقة، أو جذب أو سير أقوى من دفع العربة
check-bot-reset = لزم إرجاع روبوت
check-weak-cart = قد يعلق روبوت سهل بأضعف عربة ({ $cart })
check-medal = زمن { $time } ث يبدو بعيد المنال
check-medal-remedy = الميداليات لمجموع اللفات ({ $laps })، ويقطعها الروبوت في نحو { $seconds } ث
