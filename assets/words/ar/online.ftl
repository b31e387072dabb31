# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

online = أونلاين
front-online-line = سابق أصدقاءك عن بعد، أو على هواتفهم
online-host = استضف على هذه الشبكة
online-host-line = ينضم من حولك بهواتفهم، بلا أي تثبيت
online-open = افتح غرفة
online-open-line = ثم أرسل رابطها لأصدقائك
online-join = ادخل غرفة
online-join-line = اكتب رمزها
online-boards = اللوحات
online-boards-line = أفضل الأزمنة، لتشاهدها وتسابقها
online-server = الخادم
online-server-none = حدد خادمًا
online-stop-hosting = أوقف الاستضافة
online-stop-hosting-line = هذا يغلق كل الغرف على { $server }
online-needs-server = اللعب أونلاين يحتاج إلى خادم، وليس لموقع هذه الصفحة خادم. حدد واحدًا، أو افتح رابط صديق. كل ما عدا ذلك يعمل دونه.
online-no-server = لا تتصل اللعبة بأي خادم حتى تحدد واحدًا أو تلصق رابط صديق.
online-bad-code = هذا ليس رمز غرفة
online-bad-code-why = الرمز من 6 إلى 12 حرفًا ورقمًا.
online-bad-address = هذا ليس عنوان خادم
online-bad-address-why = اكتبه هكذا: 192.168.1.20:8120 أو carts.example.org.
online-bad-link = هذا الرابط لا يشير إلى غرفة
online-cannot-host = تعذرت الاستضافة
online-cannot-join = تعذر الانضمام
online-left-room = خرجت من الغرفة
online-not-secure = الصفحة المحملة عبر HTTPS لا تصل إلى خادم لا يدعمه. افتح { $server } بدلًا منها.

room-title = الغرفة { $code }
room-joining = جار الدخول…
room-start = ابدأ
room-starting = جار البدء…
room-waiting = البدء بيد { $name }
room-picked-by = اختيار { $name }
room-evening-over = انتهت السهرة
room-new-evening = سهرة جديدة
room-invite = دعوة
room-pick = اختر مضمارًا
room-rules = القواعد
room-me = عربتك
room-friends-here = أصدقاء هنا
room-options = خيارات
room-rounds = الجولات
room-role = هذه الشاشة
role-driver = للقيادة
role-handle = مقبض للشاشة الكبيرة
role-watcher = للمشاهدة
room-watcher = متفرج
room-tag-host = مضيف
room-tag-you = أنت
room-tag-away = غائب
room-tag-watching = يشاهد
room-tag-no-seat = بانتظار مقعد
room-carts = العربات مع الروبوت
room-lock = الغرفة
room-locked = مقفلة
room-open = مفتوحة لمن معه الرابط
room-leave = غادر الغرفة
room-leave-title = أتغادر الغرفة؟
room-leave-body = ستخسر مقعدك ونقاطك.
room-leave-hosting = يمكن للآخرين المتابعة ما دامت هذه اللعبة مفتوحة.
room-stay = ابق
room-remove = إخراج
room-remove-title = إخراج { $name }؟
room-remove-body = سيخسر اللاعب مقعده. اقفل الغرفة من «خيارات» لتضمن ألا يعود.
room-keep = دعه يبقى
room-back = عد إلى الغرفة
room-cut-off = لا رد من الخادم: نحاول…
room-refused = رفض الخادم

invite-scan = امسحه بالهاتف، أو أرسل الرابط.
invite-copy = انسخ الرابط
invite-copied = من يفتحه ينضم إلى هذه الغرفة.
invite-no-site = لا يمكن للهواتف الانضمام، لأن نسخة الويب ليست بجوار هذه اللعبة. أما نسخة الحاسوب فيمكنها.
invite-only-here = لا يصل إلى هذا العنوان إلا هذا الجهاز.

emote-hello = مرحبًا!
emote-ready = جاهز!
emote-wait = انتظروني!
emote-nice = رائع!
emote-oops = أوه!
emote-again = مرة أخرى!
emote-said = { $name }: { $words }

controller-phone = هاتف
match-menu = القائمة
match-goes-on = المباراة مستمرة
match-bot-drives = يقود روبوت عنك في هذه الأثناء.
match-stop = أوقف المباراة
match-stop-title = أتوقف المباراة للجميع؟
match-stop-body = لن يكسب أحد نقاطًا، ويمكن لعب الجولة من جديد.
match-play-on = تابع
match-stopped = أوقف المضيف المباراة
match-out-of-time =
    { $minutes ->
        [zero] توقفت المباراة لأنها زادت على { $minutes } دقيقة
        [one] توقفت المباراة لأنها زادت على دقيقة واحدة
        [two] توقفت المباراة لأنها زادت على دقيقتين
        [few] توقفت المباراة لأنها زادت على { $minutes } دقائق
        [many] توقفت المباراة لأنها زادت على { $minutes } دقيقة
       *[other] توقفت المباراة لأنها زادت على { $minutes } دقيقة
    }
match-too-heavy = لم يستطع الخادم مجاراة هذه المباراة فأوقفها
match-own-view = شاهد هنا
match-loading = بانتظار التحميل عند الجميع
match-others-racing = بانتظار الآخرين
match-watching = تشاهد { $name }
match-watch-previous = شاهد العربة التي أمامها
match-watch-next = شاهد العربة التي خلفها
match-friend-away = غائب: يقود روبوت
match-look-up = تابع الشاشة الكبيرة

board = اللوحة
board-title = لوحة الصدارة: { $track }
board-today = مضمار اليوم
board-today-line = لوحة السباق اليومي ضد الوقت
board-loading = جار سؤال { $server }…
board-empty = لم ينشر أحد زمنًا هنا بعد.
board-failed = لم ينجح ذلك
board-retry = حاول ثانية
board-post = انشر زمنك { $time }
board-post-title = أتنشر محاولتك؟
board-post-body = سيرسل اسمك «{ $name }» وهذه المحاولة إلى { $server }، حيث يمكن لأي شخص مشاهدتها ومسابقتها.
board-post-yes = انشرها
board-post-rename = غيّر الاسم
board-post-no = ليس الآن
board-posted = تم النشر: أنت في المركز { $place }
board-watch = شاهد { $place }
board-race = سابق { $place }

failure-update-game = هذه اللعبة أقدم من الخادم. حدّث اللعبة، أو أعد تحميل الصفحة.
failure-update-server = الخادم أقدم من هذه اللعبة. على من يديره أن يحدثه.
failure-unreachable = لم يرد الخادم.
failure-unreachable-why = لم يرد الخادم: { $why }
failure-lost = انقطع الاتصال ولم يعد خلال دقيقة.
failure-garbled = لم تفهم اللعبة رد الخادم.
failure-desync = لم تعد اللعبة والخادم متفقين على حال المباراة. انضم من جديد؛ وإن تكرر ذلك فحدّث الاثنين.

refusal-no-such-room = لا غرفة بهذا الرمز. تحقق منه، أو اطلب الرابط.
refusal-room-full = الغرفة ممتلئة: أقصى عدد للشاشات { $members }.
refusal-room-locked = أقفل المضيف الغرفة.
refusal-removed = أخرجك المضيف من الغرفة.
refusal-seat-taken-over = عدت من نافذة أخرى، وصار مقعدك لها.
refusal-server-full = بلغ الخادم أقصى عدد من الغرف. حاول لاحقًا.
refusal-too-many-connections = لدى الخادم اتصالات كثيرة جدًا من عنوانك.
refusal-too-many-rooms = الغرف المفتوحة من عنوانك كثيرة جدًا.
refusal-too-many-tries = الطلبات من عنوانك كثيرة جدًا. انتظر دقيقة.
refusal-too-many-messages = أرسلت اللعبة رسائل أكثر مما يسمح به الخادم.
refusal-message-too-large = أرسلت اللعبة رسالة تزيد على { $message } KiB.
refusal-unreadable = لم يستطع الخادم قراءة ما أرسلته اللعبة.
refusal-shutting-down = تم إيقاف الخادم.
refusal-server-fault = حدث خلل في الخادم نفسه.
refusal-too-often = تكرر هذا الطلب كثيرًا. انتظر لحظة.
refusal-not-host = هذا للمضيف وحده.
refusal-nobody-drives = الجميع يشاهدون. لا بد أن يقود أحد.
refusal-bad-plan = حدود الغرفة: العربات { $carts }، واللفات { $laps }، والجولات { $rounds }.
refusal-too-many-picks = حد اختيارات الضيف المنتظرة { $picks }، وحد جولات السهرة { $rounds }.
refusal-track-too-large = حدود المضمار على الخادم: الحجم { $bytes } KiB، والطريق { $metres } م، والأغراض { $props }، والمتحركات { $movers }.
refusal-track-unsound = وجد الخادم خطأ في ذلك المضمار.
refusal-rules-not-offered = لا يمكن لعب ذلك المضمار بتلك القواعد.
refusal-grid-too-small = شبكة انطلاق ذلك المضمار لا تتسع لهذا العدد. تجاوزه.
refusal-run-too-long =
    { $minutes ->
        [zero] تقبل اللوحة محاولة لا تزيد على { $minutes } دقيقة و{ $message } KiB.
        [one] تقبل اللوحة محاولة لا تزيد على دقيقة واحدة و{ $message } KiB.
        [two] تقبل اللوحة محاولة لا تزيد على دقيقتين و{ $message } KiB.
        [few] تقبل اللوحة محاولة لا تزيد على { $minutes } دقائق و{ $message } KiB.
        [many] تقبل اللوحة محاولة لا تزيد على { $minutes } دقيقة و{ $message } KiB.
       *[other] تقبل اللوحة محاولة لا تزيد على { $minutes } دقيقة و{ $message } KiB.
    }
refusal-run-false = أعاد الخادم تشغيل تلك المحاولة، فلم تطابق نتيجتها ما تدعيه.
refusal-run-not-standard = لا تقبل اللوحة إلا سباقًا ضد الوقت بلفات المضمار الأصلية، وبالسرعة الكاملة، وبالفيزياء الحالية.
refusal-no-name = تحتاج المحاولة إلى اسم.
refusal-already-posted = تلك المحاولة على اللوحة بالفعل.
refusal-not-faster = لديك محاولة أسرع على هذه اللوحة.
refusal-too-slow-for-board = تحتفظ اللوحة بأفضل { $entries } من المحاولات، وكلها أسرع.
refusal-no-such-entry = لم تعد تلك المحاولة على اللوحة.
refusal-boards-unavailable = لا يستطيع الخادم استخدام لوحاته الآن. ربما امتلأ قرصه.
