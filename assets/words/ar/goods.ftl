# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = فارغة
basket-boost = تيربو
basket-boost-paid = +{ $worth }.00 تيربو!
use-by-tap = المس الشاشة
use-by-click = الزر الأيمن

action-throw = ارم
action-throw-at = ارم على { $name }
action-bowl = دحرج
action-fragile = هش! أو ارمه
action-peel = ألق قشرة
action-cloud = غيمة خلفك
action-slick = زيت خلفك
action-rocket = تيربو صاروخي
action-tow = تعلق خلف { $name }
action-cushion = صد ضربة
action-lance = رمح أمامك

news-teetering = تمهل وإلا سقطت الكومة!
news-toppled = سقطت الكومة
news-struck-by = { $good } من { $name }
news-struck = { $good } في وجه { $name }!
news-own-goal = { $good }: أصبت نفسك!
news-rammed-by = صدمة من { $name }
news-rammed = صدمتَ { $name }!
news-spilt = سقط { $count }
news-blocked = ورق الحمام صد الضربة
news-broke-eggs = انكسر البيض
news-reset = كلفك الإرجاع { $count }

dash-about = خذ السلع من الرفوف. استخدمها، أو حاسب عليها عند الخط لتنال تيربو.
dash-rung-up = المدفوعة

list-aim = اجمع كل ما في قائمتك، ثم اعبر الكاشير
list-how-to-play = اجمع كل سلع القائمة بأي ترتيب، وكن أول من يعبر الكاشير. المخزون قليل، فاصدم منافسًا والتقط ما يسقط منه. كثيرًا ما يعطيك الرف سلعتين، والزائدة للرمي. الإرجاع يكلفك { $cost }.
list-complete = اكتملت القائمة: إلى الكاشير!
list-closes-in = يغلق المتجر بعد { $time }
list-paid = تم الدفع
list-has-paid = { $name }: تم الدفع!
list-found = ما جُمع
list-too-late = فات الأوان

receipt-line = { $count } × { $good }
receipt-total = الإجمالي
receipt-in-cart = في العربة
receipt-summary = أخذت { $taken }، استخدمت { $used }، أسقطت { $spilled }
