# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = من سيلعب؟
lobby-alone = العب وحدك
lobby-join = للانضمام اضغط
lobby-join-pad = A على يد التحكم
lobby-join-two-keys = مفتاحان: { $keys }
lobby-join-here = انقر أو المس هنا
lobby-join-corner = المس هنا لتأخذ زاوية
lobby-ready = جاهز!
lobby-ready-ask = جاهز؟
lobby-advice-pad = ↑ ↓ المزيد · A جاهز · B خروج
lobby-advice-keys = { $up } { $down } المزيد · { $ready } جاهز
lobby-advice-two-keys = { $next } المزيد · { $pick } اختيار
lobby-advice-pointer = اضغط هنا لتختار

guest-cart = العربة
guest-driver = السائق
guest-colour = اللون
guest-team = الفريق
guest-push = دفع تلقائي
guest-steering = مساعد التوجيه
guest-swap = لاعب سابق
guest-on = نعم
guest-off = لا
guest-name = اكتب اسمًا
guest-new = لاعب جديد
guest-leave = غادر

colour-red = أحمر
colour-blue = أزرق
colour-green = أخضر
colour-yellow = أصفر
colour-purple = بنفسجي
colour-orange = برتقالي
colour-pink = وردي
colour-white = أبيض

team-none = بلا فريق
team-bananas = الموز
team-melons = البطيخ
team-pizzas = البيتزا
team-eggs = البيض
teams-title = النقاط لكل عضو

corner-bottom-left = أسفل اليسار
corner-top-right = أعلى اليمين
corner-bottom-right = أسفل اليمين
corner-top-left = أعلى اليسار
control-held = تثبيت { $control }
control-both-arrows = تثبيت السهمين
hint-use-corner = الزر الأوسط لاستخدام سلعة

hud-away = يقود روبوت: اضغط!
hud-unplugged = انفصلت اليد: يقود روبوت
hud-one-player = هذا للاعب واحد، فتناوبوا
pad-unplugged-by = انفصلت يد التحكم: { $names }

night-title = سهرة ألعاب
night-single = اختر مباراة
night-single-line = أي نمط أو كأس في الصفحة الرئيسية، للجميع معًا
night-bots = روبوتات
night-usual-bots = { $count } (تلقائي)
night-level = مستوى الروبوت
night-laps = اللفات
night-own-laps = حسب المضمار
night-rounds = جولات السهرة

evening-start = ابدأ سهرة
evening-start-line =
    { $rounds ->
        [zero] { $rounds } جولة بأنماط ومضامير عشوائية، ونقاط تتراكم
        [one] جولة واحدة بأنماط ومضامير عشوائية، ونقاط تتراكم
        [two] جولتان بأنماط ومضامير عشوائية، ونقاط تتراكم
        [few] { $rounds } جولات بأنماط ومضامير عشوائية، ونقاط تتراكم
        [many] { $rounds } جولة بأنماط ومضامير عشوائية، ونقاط تتراكم
       *[other] { $rounds } جولة بأنماط ومضامير عشوائية، ونقاط تتراكم
    }
evening-carry-on = تابع السهرة
evening-last = السهرة السابقة
evening-last-line = تتويجها وجوائزها
evening-round = الجولة { $round } من { $rounds }
evening-latest = آخر جولة
evening-players = اللاعبون
evening-skip = تجاوز
evening-scores = النقاط
evening-too-few = يلزم لاعبان. اضغط «اللاعبون» للانضمام.
evening-unknown-track = ليس في هذا الإصدار مضمار باسم { $track }. تجاوز الجولة.
evening-replace-title = أتبدأ مجددًا؟
evening-replace-body = هناك سهرة جارية، وستضيع نقاطها.
evening-replace = ابدأ مجددًا
evening-keep = أبقها
evening-wins = السهرة من نصيب { $name }!
evening-team-wins = فريق { $team } يفوز بالسهرة!
evening-nothing-played = تم تجاوز كل الجولات

award-wall-hits = مفتش المباني
feat-wall-hits =
    { $count ->
        [zero] اختبار الجدران { $count } مرة
        [one] اختبار الجدران مرة واحدة
        [two] اختبار الجدران مرتين
        [few] اختبار الجدران { $count } مرات
        [many] اختبار الجدران { $count } مرة
       *[other] اختبار الجدران { $count } مرة
    }
award-resets = المفقودات
feat-resets =
    { $count ->
        [zero] إرجاع إلى المضمار { $count } مرة
        [one] إرجاع إلى المضمار مرة واحدة
        [two] إرجاع إلى المضمار مرتين
        [few] إرجاع إلى المضمار { $count } مرات
        [many] إرجاع إلى المضمار { $count } مرة
       *[other] إرجاع إلى المضمار { $count } مرة
    }
award-taken = مكنسة السوبرماركت
feat-taken =
    { $count ->
        [zero] التقاط { $count } سلعة
        [one] التقاط سلعة واحدة
        [two] التقاط سلعتين
        [few] التقاط { $count } سلع
        [many] التقاط { $count } سلعة
       *[other] التقاط { $count } سلعة
    }
award-spilled = تنظيف في الممر الثالث
feat-spilled =
    { $count ->
        [zero] إسقاط { $count } سلعة
        [one] إسقاط سلعة واحدة
        [two] إسقاط سلعتين
        [few] إسقاط { $count } سلع
        [many] إسقاط { $count } سلعة
       *[other] إسقاط { $count } سلعة
    }
award-rammed = غضب العربات
feat-rammed =
    { $count ->
        [zero] إسقاط { $count } سلعة من الآخرين بالصدم
        [one] إسقاط سلعة واحدة من الآخرين بالصدم
        [two] إسقاط سلعتين من الآخرين بالصدم
        [few] إسقاط { $count } سلع من الآخرين بالصدم
        [many] إسقاط { $count } سلعة من الآخرين بالصدم
       *[other] إسقاط { $count } سلعة من الآخرين بالصدم
    }
award-thrown = مقاتل الطعام
feat-thrown =
    { $count ->
        [zero] إسقاط { $count } سلعة برمي المشتريات
        [one] إسقاط سلعة واحدة برمي المشتريات
        [two] إسقاط سلعتين برمي المشتريات
        [few] إسقاط { $count } سلع برمي المشتريات
        [many] إسقاط { $count } سلعة برمي المشتريات
       *[other] إسقاط { $count } سلعة برمي المشتريات
    }
award-drifts = متسوق بالعرض
feat-drifts =
    { $count ->
        [zero] كسب تيربو بالانجراف { $count } مرة
        [one] كسب تيربو بالانجراف مرة واحدة
        [two] كسب تيربو بالانجراف مرتين
        [few] كسب تيربو بالانجراف { $count } مرات
        [many] كسب تيربو بالانجراف { $count } مرة
       *[other] كسب تيربو بالانجراف { $count } مرة
    }
award-honks = شكوى إزعاج
feat-honks =
    { $count ->
        [zero] إطلاق البوق { $count } مرة
        [one] إطلاق البوق مرة واحدة
        [two] إطلاق البوق مرتين
        [few] إطلاق البوق { $count } مرات
        [many] إطلاق البوق { $count } مرة
       *[other] إطلاق البوق { $count } مرة
    }
award-struck = مغناطيس الموز
feat-struck =
    { $count ->
        [zero] تلقي ضربات المشتريات { $count } مرة
        [one] تلقي ضربات المشتريات مرة واحدة
        [two] تلقي ضربات المشتريات مرتين
        [few] تلقي ضربات المشتريات { $count } مرات
        [many] تلقي ضربات المشتريات { $count } مرة
       *[other] تلقي ضربات المشتريات { $count } مرة
    }
award-falls = انتبه للحفرة
feat-falls =
    { $count ->
        [zero] السقوط من الأرضية { $count } مرة
        [one] السقوط من الأرضية مرة واحدة
        [two] السقوط من الأرضية مرتين
        [few] السقوط من الأرضية { $count } مرات
        [many] السقوط من الأرضية { $count } مرة
       *[other] السقوط من الأرضية { $count } مرة
    }
award-drops = خاسر حقود
feat-drops =
    { $count ->
        [zero] إلقاء الأشياء على الباقين { $count } مرة
        [one] إلقاء الأشياء على الباقين مرة واحدة
        [two] إلقاء الأشياء على الباقين مرتين
        [few] إلقاء الأشياء على الباقين { $count } مرات
        [many] إلقاء الأشياء على الباقين { $count } مرة
       *[other] إلقاء الأشياء على الباقين { $count } مرة
    }
award-seconds-away = استراحة طعام
feat-seconds-away = ترك القيادة لروبوت { $count } ث

rules-knockout-name = لا تتأخر
rules-knockout-again = العب ثانية
rules-knockout-next = مضمار آخر
rules-knockout-finish = انتهى اللعب!
knockout-how-to-play = حلقة ضوء تتبع المتصدر وتضيق. إن خرجت منها خرجت من الجولة، لكن يمكنك إلقاء السلع على الباقين. آخر ثلاثة يكسبون نقاطًا، ويفوز أول من يبلغ الهدف.
knockout-aim = ابق في الضوء. يفوز أول من يبلغ { $points }.
knockout-round = الجولة { $round }
knockout-rounds =
    { $count ->
        [zero] حسمت بعد { $count } جولة.
        [one] حسمت بعد جولة واحدة.
        [two] حسمت بعد جولتين.
        [few] حسمت بعد { $count } جولات.
        [many] حسمت بعد { $count } جولة.
       *[other] حسمت بعد { $count } جولة.
    }
knockout-won = جولات الفوز
knockout-you-stay = الجولة لك!
knockout-stays = { $name }!
knockout-match-point = نقطة الحسم: { $names }
knockout-plate-out = خارج
knockout-drop = خرجت! حرك المؤشر، وألق بزر { $control }
knockout-drop-touch = خرجت! اسحب المؤشر، والمس للإلقاء
knockout-drop-all = خرجت؟ حرك المؤشر، وألق بزر الاستخدام
