# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = هنا: { $message }.
finding-on-track = في هذا المضمار: { $message }.

finding-version = يذكر الملف إصدارًا خاطئًا للصيغة
finding-heading = دوران هذا العنصر يزيد على دورة كاملة
finding-out-of-bounds = هذا العنصر أكبر أو أصغر أو أبعد مما يجب
finding-past-limit = قيمة «{ $field }» لا يمكن أن تكون { $value }
finding-bout = لا يمكن أن يدوم النزال { $seconds } ث
finding-list = لا يمكن أن يكون عدد سلع القائمة { $goods }
finding-empty-level = هذا العنصر في طابق بلا طريق
finding-incline = لا متسع للطريق ليغير طابقه
finding-short-route = هذه التحويلة بلا طول
finding-long-routes = مجموع أطوال التحويلات كبير جدًا
finding-few-mover-points =
    { $least ->
        [zero] يحتاج هذا المتحرك إلى { $least } نقطة
        [one] يحتاج هذا المتحرك إلى نقطة واحدة
        [two] يحتاج هذا المتحرك إلى نقطتين
        [few] يحتاج هذا المتحرك إلى { $least } نقاط
        [many] يحتاج هذا المتحرك إلى { $least } نقطة
       *[other] يحتاج هذا المتحرك إلى { $least } نقطة
    }
finding-door-key = لا أثر لحقل «{ $field }» إلا إذا كان «{ field-opens }» على «{ $opens }»
finding-medal-order = زمن { $better } أبطأ من زمن { $worse }
finding-repeat = نقطتان مختلفتان في موضع واحد
finding-many-items = عدد { $things } { $count }، والحد { $most }
finding-edges = حواف { $things } كثيرة جدًا
finding-no-floor = العوائق تغطي الأرضية كلها
finding-no-shape = هذا العنصر بلا شكل، فلا يمكن عرضه
finding-no-length = طرفا هذا العنصر في موضع واحد

finding-set-between = اختر قيمة من { $low } إلى { $high }
finding-drag-handles = اسحب المقابض لتغيير ذلك
finding-drag-ends = باعد بين طرفيه
finding-drag-point = اسحب النقطة أو احذفها
finding-delete-some = احذف بعضها
finding-add-point = أضف نقطة، أو احذف العنصر
finding-widen = زد «{ field-width }»
finding-sketch = اضغط «{ editor-sketch }» وارسم المسار من جديد
finding-open-arena = في «{ editor-track }»، اضبط «{ field-course }» على «{ field-loop }»، أو اجعله سباقًا
finding-arena-levels = اضبط «{ field-level }» على «{ field-level-ground }»
finding-open-laps = امسحها، أو اضبط «{ field-course }» على «{ field-loop }» في «{ editor-track }»
finding-arena-and-shop = في «{ editor-track }»، اضبط «{ field-rules }» على أحدهما
finding-empty-level-remedy = اضبط «{ field-level }» على طابق فيه طريق
finding-incline-remedy = باعد بين نقاطه، أو أبعدها عن أي طريق آخر في هذا «{ field-level }» أو ذاك
finding-route-level = اضبط «{ field-level }» لهذه النقطة على { $level }
finding-route-end = اسحب هذا الطرف إلى الطريق
finding-route-span = يجب أن تسير مع اتجاه السباق إلى موضع أبعد قليلًا
finding-pick-a-lap = اضغط «{ field-on-laps }» واختر لفة من السباق
finding-words = اضغط «{ field-words }» واكتب نصًا لا تزيد حروفه على { $most }
finding-name = في «{ editor-track }»، اضغط «{ editor-name }»
finding-author = في «{ editor-track }»، اضغط «{ editor-author }»
finding-medal-order-remedy = غيّر الزمنين في «{ editor-track }»
finding-lap = اسحب النقاط ليصبح الطول من { $low } إلى { $high } م
finding-no-infield = باعد بين النقاط، أو قلل «{ field-width }»، أو أضف عائقًا هناك
finding-boost-floor = في «{ editor-track }»، غيّر «{ field-floor }»
finding-boost-shape = اضبط «{ field-shape }» على «{ field-shape-strip }»
finding-turn-round = اعكس الاتجاه
finding-till-outside-shop = اجعله متجرًا في «{ editor-track }»، أو احذف الكاشير
finding-add-goods = أضف عنصر «{ feature-shelf }» بجانب جدار
finding-add-till = أضف «{ feature-till }» على أرضية خالية
finding-cramped-grid = باعد بين النقاط، أو زد «{ field-width }»
finding-merged-stretches = باعد بينهما، أو أضف عنصر «{ feature-bridge }» أو عائقًا
finding-door-posts = اسحب كل قائم إلى جدار
finding-door-bars-lap = اختر تلك اللفة أيضًا من «{ field-on-laps }»، أو أضف «{ feature-route }» تتجاوزه
finding-mover-on-grid = غيّر «{ field-delay }»، أو اسحب مساره حول شبكة الانطلاق
finding-mover-seals = اسحب مساره جانبًا، أو محطاته إلى خارج الطريق
finding-add-ramp = أضف «{ feature-ramp }» قبل العائق مباشرة، أو اترك فجوة بجانبه
finding-jump = زد «{ field-height }» للمنصة، أو قربها، أو قصر ما تقفز فوقه
finding-too-tall = منصة القفز لا تجتاز إلا عنصر «{ feature-island-barrier }»، فاستخدمه، أو اترك فجوة بجانب العائق
finding-ramp-level = اجعل «{ field-level }» واحدًا للاثنين
finding-bad-landing = وجهها مع المضمار، أو قلل «{ field-height }»
finding-strong-pull = خفف «{ field-pull }»، أو أضف أرضية أكثر تماسكًا
finding-strong-belt = قلل «{ field-speed }»، أو اترك ممرًا بجانبه

fix-turn-round = اعكس الاتجاه
fix-set = اجعلها { $value }
fix-from-degrees = اعتبرها درجات
fix-version = أصلحه
fix-clear = امسح
fix-onto-road = انقل إلى الطريق
fix-onto-level = انقل لطابق الطريق
fix-to-walls = مده إلى الجدران
fix-make-strip = اجعله شريطًا
fix-delete = احذف

things-routes = التحويلات
things-laps = اللفات المختارة
things-regions = المناطق
things-areas = الساحات
things-slopes = المنحدرات
things-zones = رقع الأرضية
things-travelators = السيور المتحركة
things-pits = الحفر
things-ramps = منصات القفز
things-magnets = المغانط
things-islands = العوائق الثابتة
things-doors = الأبواب
things-tills = ممرات الكاشير
things-shelves = رفوف السلع
things-props = العوائق الحرة
things-movers = المتحركات
things-decor = اللافتات والزينة
