# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = المسيرة
career-percent = أنجزت { $percent }%
career-next = التالي: { $reward } · { $need }
career-all-won = كل الجوائز لك
career-alone = للاعب واحد

district-grocery = شارع السوق
district-parking = الدائري
district-freight = المستودع
district-mall = المول
district-holiday = المطار
district-lantern = الميناء

briefing-start = ابدأ
briefing-prize = جائزة أول نجمة: { $prize }
briefing-locked =
    { $count ->
        [zero] للدخول، اكسب { $count } نجمة أخرى
        [one] للدخول، اكسب نجمة أخرى
        [two] للدخول، اكسب نجمتين أخريين
        [few] للدخول، اكسب { $count } نجوم أخرى
        [many] للدخول، اكسب { $count } نجمة أخرى
       *[other] للدخول، اكسب { $count } نجمة أخرى
    }

goal-finish = أكمل
goal-win = حقق الفوز
goal-place = المركز { $place } أو أفضل
goal-margin = فز بفارق { $seconds } ث
goal-time = خلال { $time }
goal-wall-hits =
    { $count ->
        [0] لا تلمس أي جدار
        [one] صدمة جدار واحدة فقط
        [two] صدمتا جدار على الأكثر
        [few] { $count } صدمات جدار على الأكثر
        [many] { $count } صدمة جدار على الأكثر
       *[other] { $count } صدمة جدار على الأكثر
    }
goal-eggs =
    { $count ->
        [zero] حافظ على { $count } علبة بيض
        [one] حافظ على علبة بيض
        [two] حافظ على علبتي بيض
        [few] حافظ على { $count } علب بيض
        [many] حافظ على { $count } علبة بيض
       *[other] حافظ على { $count } علبة بيض
    }
goal-cans =
    { $count ->
        [zero] أسقط { $count } علبة
        [one] أسقط علبة واحدة
        [two] أسقط علبتين
        [few] أسقط { $count } علب
        [many] أسقط { $count } علبة
       *[other] أسقط { $count } علبة
    }
goal-bays =
    { $count ->
        [zero] اركن في { $count } موقف
        [one] اركن في موقف واحد
        [two] اركن في موقفين
        [few] اركن في { $count } مواقف
        [many] اركن في { $count } موقفًا
       *[other] اركن في { $count } موقف
    }
goal-goods =
    { $count ->
        [zero] اختم ومعك { $count } سلعة
        [one] اختم ومعك سلعة واحدة
        [two] اختم ومعك سلعتان
        [few] اختم ومعك { $count } سلع
        [many] اختم ومعك { $count } سلعة
       *[other] اختم ومعك { $count } سلعة
    }
goal-boosts =
    { $count ->
        [zero] اكسب تيربو الانجراف { $count } مرة
        [one] اكسب تيربو الانجراف مرة واحدة
        [two] اكسب تيربو الانجراف مرتين
        [few] اكسب تيربو الانجراف { $count } مرات
        [many] اكسب تيربو الانجراف { $count } مرة
       *[other] اكسب تيربو الانجراف { $count } مرة
    }
goal-banked =
    { $count ->
        [zero] حاسب على { $count } سلعة
        [one] حاسب على سلعة واحدة
        [two] حاسب على سلعتين
        [few] حاسب على { $count } سلع
        [many] حاسب على { $count } سلعة
       *[other] حاسب على { $count } سلعة
    }
goal-used =
    { $count ->
        [zero] استخدم { $count } سلعة
        [one] استخدم سلعة واحدة
        [two] استخدم سلعتين
        [few] استخدم { $count } سلع
        [many] استخدم { $count } سلعة
       *[other] استخدم { $count } سلعة
    }
goal-medal = ميدالية { $medal }
goal-cup-trophy = اختم الكأس بين أول ثلاثة
goal-cup-win = فز بالكأس على مستوى { $level }

count-wall-hits = صدمات الجدار { $count }
count-boosts = تيربو { $count }
count-banked = المدفوعة { $count }
count-used = المستخدمة { $count }
count-eggs = علب البيض { $count }
count-cans = العلب { $count }
count-bays = المواقف { $count }
count-goods = السلع { $count }

prize-won = جديد في المرآب
need-event = اكسب نجمة في { $event }
need-stars =
    { $count ->
        [zero] اجمع { $count } نجمة
        [one] اجمع نجمة واحدة
        [two] اجمع نجمتين
        [few] اجمع { $count } نجوم
        [many] اجمع { $count } نجمة
       *[other] اجمع { $count } نجمة
    }
need-medals =
    { $count ->
        [zero] اكسب ميدالية { $medal } في { $count } مضمار
        [one] اكسب ميدالية { $medal } في سباق ضد الوقت
        [two] اكسب ميدالية { $medal } في مضمارين
        [few] اكسب ميدالية { $medal } في { $count } مضامير
        [many] اكسب ميدالية { $medal } في { $count } مضمارًا
       *[other] اكسب ميدالية { $medal } في { $count } مضمار
    }
need-trophy = اصعد منصة التتويج في { $cup }
need-streak =
    { $count ->
        [zero] سابق في مضمار اليوم { $count } يوم متتال
        [one] سابق في مضمار اليوم يومًا واحدًا
        [two] سابق في مضمار اليوم يومين متتاليين
        [few] سابق في مضمار اليوم { $count } أيام متتالية
        [many] سابق في مضمار اليوم { $count } يومًا متتاليًا
       *[other] سابق في مضمار اليوم { $count } يوم متتال
    }

paint-usual = طلاء الطماطم
paint-bubblegum = طلاء العلكة
paint-lime = طلاء ليموني
paint-cocoa = طلاء الكاكاو
paint-navy = طلاء كحلي
paint-milk = طلاء حليبي
paint-beetroot = طلاء الشمندر
paint-liquorice = طلاء العرقسوس
paint-gold = طلاء ذهبي
flag-usual = بلا علم
flag-chequered = علم المربعات
flag-carrot = راية الجزرة
flag-parking = علم المواقف
flag-hazard = علم الخطر
flag-rainbow = علم قوس قزح
flag-windsock = كم الريح
flag-koi = راية الكوي
flag-pirate = علم القراصنة
horn-usual = جرس
horn-duck = بوق البطة
horn-klaxon = زمور
horn-chime = لحن البائع
horn-fanfare = أبواق
horn-foghorn = بوق سفينة

beaten-rookie = أنا مجرد بديل، للعلم.
beaten-penny = راجعت الأرقام مرتين. كنت أسرع مني فعلًا.
beaten-spike = ها! يا لها من حركة ماكرة. أعدها!
beaten-minty = حسنًا، الفوز لك. لكن من كان أكثر أناقة؟
beaten-sly = تركتها لك هذه المرة. هذا جزء من الخطة.
beaten-plum = همم. عربة صغيرة. دفعة كبيرة.
beaten-gran = أحسنت يا عزيزي. انتبه لطريقك.
beaten-dozy = هل انتهى؟ هل فاتني؟
gloat-rookie = حظ المبتدئين. ليته يدوم.
gloat-penny = حسب الميزانية تمامًا. أأرسل لك حساباتي؟
gloat-spike = رأيتك تبطئ هناك. من يفعل شيئًا كهذا؟
gloat-minty = بالعرض طوال الطريق، وما زلت في المقدمة.
gloat-sly = شكرًا على السحب. ما كنت لأفعلها وحدي.
gloat-plum = كنت في طريقي. الآن أنت خلفي.
gloat-gran = ستون عامًا من التسوق يا عزيزي. خذ حبة نعناع.
gloat-dozy = أنا فزت؟ كنت أبحث عن الجبن.

pleased-penny = مقبول. وهذا مني كثير.
pleased-spike = هكذا يكون الطرد من المتاجر وإلا فلا!
pleased-minty = يا للسلاسة. كدت أدون ملاحظات.
pleased-sly = جميل جدًا. سأقول إنني من علمك.
pleased-plum = جيد. برقوق مسرور.
pleased-gran = رائع يا عزيزي. كنت أعرف أنك أهل لها.
pleased-dozy = أوه. لم أغف لحظة واحدة.
let-down-penny = الحساب غير مضبوط. مرة أخرى من فضلك.
let-down-spike = حذر زائد، أو حذر ناقص. هيا من جديد!
let-down-minty = لا إيقاع بعد. استرخ وحاول ثانية.
let-down-sly = يا للأسف. سأقول إننا لم نلتق قط.
let-down-plum = لا. أعد. أقوى.
let-down-gran = لا بأس يا عزيزي. كل شيء أسهل في المرة الثانية.
let-down-dozy = ربما كنت أحلم، لكن أظن أن الأمر لم يسر جيدًا.
