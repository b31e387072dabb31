# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = انطلق!
hud-skip = اضغط أي زر للبدء
hud-skip-by-tap = المس للبدء
hud-photo-finish = بفارق شعرة!
hud-photo-won = أمام { $name } بفارق { $gap } ث
hud-photo-lost = خلف { $name } بفارق { $gap } ث
hud-time-up = انتهى الوقت!
hud-placed = المركز { $place }!
hud-lap = لفة
hud-lap-number = لفة { $lap }
hud-lap-of = لفة { $lap }/{ $laps }
hud-to-go = الباقي
hud-fell = أوه!
hud-track-changing = انتبه: المضمار يتغير
hud-metres = { $metres } م
hud-cup-race = السباق { $race } من { $races }: { $track }
hud-demo = يقود روبوت
hud-pause-to-watch = أوقف اللعب لتشاهده

ghost-own = أفضل زمن لك
ghost-champion = البطل
ghost-challenger = المتحدي
verified = موثق
not-verified = غير موثق

lesson-push = ادفع
lesson-push-hands = ادفع بكل يد
lesson-push-touch = المس أي مكان واسحب لأعلى
lesson-push-thumbs = اسحب لأعلى: بإبهام أو اثنين
lesson-push-automatic = الدفع تلقائي
lesson-steer = انعطف
lesson-steer-touch = اسحب جانبًا لتنعطف
lesson-steer-thumbs = ادفع جانبًا واحدًا لتنعطف
lesson-steer-handle = اسحب يسارًا لتنعطف يمينًا
lesson-brake = فرمل قبل المنعطف الحاد
lesson-brake-touch = اسحب لأسفل لتفرمل قبل المنعطف
lesson-drift = اضغط مطولًا في المنعطف لتنجرف
lesson-drift-toggle = اضغط في المنعطف لتنجرف، ومرة أخرى لتندفع
lesson-drift-mouse = للانجراف: أعد النقر في المنعطف
lesson-drift-touch = للانجراف: أعد اللمس في المنعطف
lesson-take = خذ سلعة من حلقة خضراء
lesson-use = استخدم السلعة العليا
lesson-use-mouse = الزر الأيمن يستخدم السلعة العليا
lesson-use-touch = المس لاستخدام السلعة العليا
lesson-bank = أو احتفظ بالسلع: حاسب عليها عند الخط لتنال تيربو
lesson-close-shave = مر بمحاذاة جدار دون لمسه لتنال تيربو

rules-race-name = سباق عادي
rules-dash-name = سباق التسوق
rules-list-name = قائمة التسوق
rules-bout-name = نزال التصادم
rules-dash-again = سابق ثانية
rules-dash-next = مضمار آخر
rules-dash-finish = النهاية!
rules-list-again = تسوق ثانية
rules-list-next = متجر آخر
rules-list-finish = تم الدفع!

rules-race-again = سابق ثانية
rules-race-next = مضمار آخر
rules-race-finish = النهاية!
rules-bout-again = نزال آخر
rules-bout-next = حلبة أخرى
rules-bout-finish = حان الإغلاق!

rules-eggs-name = مشوار البيض
rules-cans-name = بولينغ العلب
rules-park-name = خدمة الركن
rules-job-again = حاول ثانية
rules-job-next = مضمار آخر
rules-job-finish = تمت المهمة!

job-eggs-aim = تمهل في المنعطفات ولا تلمس شيئًا
job-cans-aim = أسقط كل الأكوام
job-park-aim = قف في كل موقف أزرق
job-bay-near = فرمل وقف في الموقف الأزرق
job-cans = العلب
job-bays = مواقف

race-about = بلا سلع، قيادة فقط. وتحفظ فيه أرقامك.
express-about = فئة «سريع» أسرع بنسبة 40%: تمهل أو انجرف في المنعطفات.
mirror-about = كل مضمار معكوس كما في المرآة.
race-lap = اللفة { $lap }
race-final-lap = آخر لفة
race-finish-within = أكمل خلال { $time }
race-others-have = بقي للآخرين { $time }
race-off-course = خارج المضمار
race-off-course-advice = لا اختصارات: سنرجعك
race-wrong-way = عكس الاتجاه
race-wrong-way-advice = استدر، أو اضغط { $control }
race-wrong-way-advice-touch = استدر، أو المس السهم الدائري
race-best-lap = أفضل لفة
race-behind = الفارق
race-time = الزمن
race-to-go = بقي { $metres } م
race-record = رقم قياسي جديد!
race-lap-record = أفضل لفة جديدة!
race-record-by = رقم قياسي جديد باسم { $name }!
race-lap-record-by = أفضل لفة جديدة باسم { $name }!
race-timed-out = نفد الوقت.
race-your-laps =
    { $count ->
        [1] لفتك:
        [2] لفتاك:
        [3] لفاتك:
       *[other] آخر لفاتك:
    }
no-record-unfair = لا رقم قياسي مع التعديل أو الإبطاء أو المساعدة.

bout-aim = اصدمهم والتقط ما يسقط منهم
bout-how-to-play = تفوز أكثر العربات امتلاء بعد { $seconds } ث. اصدم جانب عربة أو مقبضها لتسقط سلعها، ومر فوق السلع لتلتقطها. استخدام سلعة يفقدك إياها، والإصابة تسقط عدة سلع. الإرجاع يكلفك { $cost }. التساوي في الصدارة يؤدي إلى الموت المفاجئ، ثم إلى التعادل.
bout-ten-seconds = عشر ثوان
bout-sudden-death = الموت المفاجئ
bout-knocked = ما أُسقط
bout-goods = السلع
bout-drawn = لا حسم بعد الموت المفاجئ: تعادل
bout-tie-break = عند تساوي السلع يتقدم من أسقط أكثر
bout-knocked-by = ما أُسقط: { $rams } بالصدم، { $goods } بالسلع
bout-resets-cost = خسائر الإرجاع: { $count }
bout-won-in-sudden-death = فوز بالموت المفاجئ
bout-won-at-bell = أكثر العربات امتلاء عند الجرس

paused = توقف مؤقت
resume = تابع
leave-race = غادر
watch-ghost = شاهد الشبح

results-you-win = فزت!
results-you-came = أنت في المركز { $place }
results-draw = تعادل
results-wins = الفوز من نصيب { $name }!
results-came = { $name } في المركز { $place }
results-menu = القائمة
results-standings = الترتيب
results-try-again = حاول ثانية
results-race-ghost = سابق شبحك
results-race-champion = سابق البطل
results-now-ghost = صارت هذه المحاولة شبحك
results-medal-laps =
    { $laps ->
        [zero] الميداليات لسباق من { $laps } لفة
        [one] الميداليات لسباق من لفة واحدة
        [two] الميداليات لسباق من لفتين
        [few] الميداليات لسباق من { $laps } لفات
        [many] الميداليات لسباق من { $laps } لفة
       *[other] الميداليات لسباق من { $laps } لفة
    }
results-best = رقم جديد!
results-best-medal = رقم جديد: { $medal }!
results-finished = وصلت!
results-keep = احفظ المضمار
results-kept = تمت إضافة { $name } إلى مضاميرك
results-next-event = الحدث التالي
results-town = البلدة
results-stars =
    { $count ->
        [0] لا نجوم هذه المرة
        [1] نجمة واحدة!
        [2] نجمتان!
       *[other] ثلاث نجوم!
    }

standings-after = بعد السباق { $race } من { $races }
rivalry-ahead =
    { $points ->
        [zero] أقرب خصومك، { $name }، أمامك بفارق { $points } نقطة
        [one] أقرب خصومك، { $name }، أمامك بفارق نقطة واحدة
        [two] أقرب خصومك، { $name }، أمامك بفارق نقطتين
        [few] أقرب خصومك، { $name }، أمامك بفارق { $points } نقاط
        [many] أقرب خصومك، { $name }، أمامك بفارق { $points } نقطة
       *[other] أقرب خصومك، { $name }، أمامك بفارق { $points } نقطة
    }
rivalry-behind =
    { $points ->
        [0] أنت وأقرب خصومك، { $name }، متعادلان
        [one] أقرب خصومك، { $name }، خلفك بفارق نقطة واحدة
        [two] أقرب خصومك، { $name }، خلفك بفارق نقطتين
        [few] أقرب خصومك، { $name }، خلفك بفارق { $points } نقاط
        [many] أقرب خصومك، { $name }، خلفك بفارق { $points } نقطة
       *[other] أقرب خصومك، { $name }، خلفك بفارق { $points } نقطة
    }
rivalry-tag = الخصم: { $name }
standings-points = النقاط
standings-next = السباق التالي
standings-podium = التتويج

podium-you-win = { $cup } من نصيبك!
podium-you-came = المركز { $place } في { $cup }
podium-points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
podium-assisted = بمساعدة: إبطاء اللعبة أو مساعدة التوجيه.

checking = جار فحص المحاولة
viewer-race = سابقها
viewer-play = تشغيل
viewer-step = خطوة للأمام
viewer-step-back = خطوة للخلف
viewer-cart = العربة
viewer-position = الموضع
viewer-player = لاعب
viewer-bot = روبوت
viewer-hint-keys = مسافة إيقاف · ← → تجاوز · , . خطوة · ↑ ↓ سرعة · C عربة · G سباق · L مشاركة · Ctrl+S حفظ
viewer-hint-pad = A إيقاف · ← → تجاوز · LB RB خطوة · ↑ ↓ سرعة · X عربة · Y سباق · Start مشاركة · Back حفظ
