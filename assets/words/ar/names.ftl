# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = الـ{ $place }
you = أنت
players =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
in-physics = { $what } (الفيزياء { $version })
by-author = { $what }، من تصميم { $author }

rival-rookie = المبتدئ
rival-penny = فلفلة الحريصة
rival-spike = شوكة أبو جزرة
rival-minty = نعناعة الرشيقة
rival-sly = مكار الليمون
rival-plum = برقوق الضخم
rival-gran = الجدة توتة
rival-dozy = نعسان بوظة
short-rookie = مبتدئ
short-penny = فلفلة
short-spike = شوكة
short-minty = نعناعة
short-sly = مكار
short-plum = برقوق
short-gran = الجدة
short-dozy = نعسان

cart-classic = العادية
pitch-classic = جيدة في كل شيء
cart-basket = السلة
pitch-basket = خفيفة: تعشق المنعطفات
cart-flatbed = المسطحة
pitch-flatbed = ثقيلة: ملكة الخط المستقيم
cart-wonky = العوجاء
pitch-wonky = تترنح، لكن يا لانجرافها
cart-kiddie = سيارة أطفال
pitch-kiddie = تتماسك على الجليد والبلل
cart-garden = البستانية
pitch-garden = لا تبالي بالسجاد والبقع
cart-swivel = الدوارة
pitch-swivel = أربع عجلات حرة: تنزلق في كل منعطف
cart-stacker = الرافعة
pitch-stacker = توجيه خلفي، وأضيق التفاف
cart-nested = صف عربات
pitch-nested = طويل وثقيل: حمولة أكبر وتيربو أطول
cart-scooter = سكوتر
pitch-scooter = محركه يثب به ولا يبالي بالتلال
cart-tartan = كاروهات
pitch-tartan = تحفظ سرعتها في المنعطفات، وحمولتها
cart-bellhop = الفندقية
pitch-bellhop = بكرات: محاذاة الجدار تمنح تيربو

express = سريع
mirror = مرآة

difficulty-easy = سهل
difficulty-normal = عادي
difficulty-hard = صعب
difficulty-expert = خبير

cup-grocery = كأس البقالة
cup-parking = كأس المواقف
cup-freight = كأس الشحن
cup-mall = كأس المول
cup-holiday = كأس العطلة
cup-lantern = كأس الفوانيس

good-banana = موزة
good-watermelon = بطيخة
good-soda = صودا
good-pizza = بيتزا
good-oil = زيت
good-flour = دقيق
good-toilet-roll = ورق حمام
good-baguette = باغيت
good-eggs = بيض

command-push = دفع
command-brake = فرامل
command-left = يسار
command-right = يمين
command-drift = انجراف
command-use = استخدم سلعة
command-reset = إرجاع للمضمار
command-restart = بدء جديد
command-pause = إيقاف

key-space = مسافة
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = نقطة
key-comma = فاصلة
key-tab = Tab
key-num = Num
key-left-shift = Shift أيسر
key-right-shift = Shift أيمن
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = الأسهم
key-stick = العصا
key-r-stick = عصا يمنى

controller-pad = يد تحكم
controller-slider = اسحب أينما شئت
hint-drift = { $control } للانجراف
hint-drift-touch = أعد اللمس للانجراف
hint-use = { $control } لاستخدام سلعة
hint-use-touch = المس لاستخدام سلعة
hint-reset = { $control } للإرجاع
hint-reset-touch = السهم الدائري للإرجاع
