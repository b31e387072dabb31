# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = رجوع
done = تم
cancel = إلغاء
save = حفظ
share = شارك
watch = شاهد
edit = تعديل
edit-copy = تعديل نسخة
delete = حذف
settings = إعدادات
extras = إضافات
time-trial = ضد الوقت
step-down = { $name }: السابق
step-up = { $name }: التالي
keyboard-shift = Shift
keyboard-erase = مسح

front-play = العب
front-press-enter = اضغط Enter
front-press-a = اضغط A
front-cart = العربة: { $name }
front-rivals = الخصوم: { $level }
front-race = سباق
front-export = صدّر تقدمك
front-export-line = قد يمحوه هذا المتصفح إن طال غيابك
front-race-line = اختر مضمارًا وواجه سبعة خصوم
front-shop-line = اجمع كل شيء واسبقهم إلى الكاشير
front-daily-line = مضمار جديد للجميع كل يوم
front-cups = كؤوس
front-cups-line = أربعة سباقات على النقاط والكأس
front-trial-line = طارد شبحك واكسب الميداليات
front-trial-alone = للاعب واحد: أشباح وميداليات
front-arena = حلبة التصادم
front-arena-line = اصدم العربات واخطف ما يسقط منها
front-friends = أصدقاء
front-friends-line = سهرة ألعاب: حتى ثمانية على شاشة واحدة
front-friends-seated = اللاعبون { $count }: انضم أو غادر أو بدل العربات
front-editor = محرر المضامير
front-editor-line = ارسم مضمارًا وشاركه برابط

tracks-race-title = اختر مضمارًا
tracks-cup-grocery = السوبرماركت
tracks-cup-parking = المواقف
tracks-cup-freight = المستودع
tracks-cup-mall = المول
tracks-cup-holiday = المطار
tracks-cup-lantern = السوق الليلي
tracks-arenas = حلبات
tracks-shops = متاجر
tracks-own = مضاميرك
tracks-opened = ملفات مفتوحة حتى خروجك
tracks-drafts = عمل غير محفوظ
tracks-new = مضمار جديد
tracks-new-line = ابدأ من حلقة بسيطة، أو اختر مضمارًا أدناه
tracks-surprise = فاجئني
tracks-surprise-race = سابق على مضمار لم يره أحد من قبل
tracks-surprise-edit = ابدأ من مضمار عشوائي
tracks-open = افتح ملفًا
tracks-open-line = مضمار أو إعادة أو ملف تصدير
tracks-has-error = فيه خطأ: اختره لتراه
tracks-record = { $race }، اللفة { $lap }
tracks-best-lap = أفضل لفة { $lap }

sheet-champion = البطل
sheet-old-ghost = شبح قديم
sheet-old-layout = مخطط قديم
sheet-records = أرقامك
sheet-race = السباق
sheet-lap = اللفة
sheet-delete-title = أتحذف هذا المضمار؟
sheet-delete-body = سيحذف المضمار { $name } نهائيًا. وتبقى أرقامه القياسية.
sheet-keep = أبقه
sheet-deleted = تم حذف { $name }
sheet-not-deleted = لم يتم الحذف

garage = المرآب
garage-carts = عربات
garage-drivers = سائقون
garage-paint = طلاء
garage-flags = أعلام
garage-horns = أبواق
garage-horn-hint = زر الاستخدام يطلق البوق حين لا تكون معك سلعة.
garage-locked = لم تكسب { $reward } بعد
garage-locked-how = المتبقي: { $need }. أو افتح كل شيء من الإعدادات.
garage-speed = سرعة
garage-push = دفع
garage-grip = تماسك
garage-drift = انجراف
garage-mass = كتلة

cups-title = اختر كأسًا
cups-races =
    { $count ->
        [zero] { $count } سباق
        [one] سباق واحد
        [two] سباقان
        [few] { $count } سباقات
        [many] { $count } سباقًا
       *[other] { $count } سباق
    }
cups-resume = تابع: السباق { $race }، المركز { $place }
cups-terms = { $who }، الخصوم: { $difficulty }
cups-assisted = بمساعدة
cups-start-over = ابدأ مجددًا
cups-start-over-title = أتبدأ مجددًا؟
cups-start-over-body = ستخسر النقاط التي جمعتها حتى الآن في { $cup }.
cups-keep = أبقها
cups-last-result = آخر نتيجة

front-friends-evening = السهرة مستمرة: الجولة { $round } من { $rounds }
front-friends-carts = عرباتنا
front-knockout-line = ابق في الضوء، أو ألق الأشياء على من بقوا

extras-lab = مختبر القيادة
extras-lab-about = لماذا تنعطف عربة التسوق هكذا؟ جرب خمس نسخ، من ذات العجلات الأربع الحرة إلى التي تسابق بها. الأسهم تبين القوى على كل عجلة، وأشرطة الضبط تتيح لك تغييرها.
extras-enter-lab = ادخل المختبر
extras-phone-about = العب على هاتف مرسوم من عام 2010، والفأرة إصبعك. شاشته تخلط بين إصبعين، ولهذا يكفي إصبع واحد لكل شيء في هذه اللعبة. الزر الأيسر يلمس، والأيمن يثبت إصبعًا ثانيًا. وتبين علامة التقاطع أين ترصد الشاشة كلًا منهما.
extras-phone-needs = يحتاج إلى فأرة ونافذة عريضة.
phone-help = الزر الأيسر: إصبع واحد · الزر الأيمن: ثبت إصبعًا ثانيًا أو ارفعه
phone-true = الإصبع
phone-reported = المرصود

credits = الحقوق
credits-version = Wonky Wheel { $version }
credits-about = صنعت رسوم اللعبة وموسيقاها وأصواتها خصيصًا لها. تعمل على macroquad و Rapier، وخطها Inter. الأعمال التالية جزء منها، كل منها بترخيص أصحابه.
credits-works =
    { $count ->
        [zero] { $count } عمل
        [one] عمل واحد
        [two] عملان
        [few] { $count } أعمال
        [many] { $count } عملًا
       *[other] { $count } عمل
    }
