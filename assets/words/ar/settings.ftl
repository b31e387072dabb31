# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = اللعبة
settings-access = الإتاحة
settings-touch = اللمس
settings-keys = مفاتيح
settings-pad = اليد
settings-save = الحفظ
settings-defaults = افتراضي
defaults-title = أتعود إلى الافتراضي؟
defaults-body = ستفقد أزرار التحكم التي اخترتها في هذا التبويب.
defaults-restore = استخدم الافتراضي

setting-music = الموسيقى
setting-effects = المؤثرات
volume =
    { $percent ->
        [0] صامت
       *[other] { $percent }%
    }
setting-rewards = الأحداث والجوائز
setting-rewards-1 = بالفوز
setting-rewards-2 = الكل متاح
setting-speed = سرعة اللعبة
game-speed =
    { $percent ->
        [100] كاملة
       *[other] { $percent }%، بلا أرقام
    }
setting-fullscreen = ملء الشاشة
setting-fullscreen-1 = لا
setting-fullscreen-2 = نعم
setting-camera = الكاميرا
setting-camera-1 = تدور مع اللمس
setting-camera-2 = ثابتة
setting-camera-3 = دوارة
setting-zoom = التقريب
setting-zoom-1 = الأبعد
setting-zoom-2 = بعيد
setting-zoom-3 = عادي
setting-zoom-4 = قريب
setting-zoom-5 = الأقرب
setting-motion = الحركة
setting-motion-1 = كاملة
setting-motion-2 = مخففة
setting-sensitivity = حساسية السحب
setting-sensitivity-1 = الأدنى
setting-sensitivity-2 = منخفضة
setting-sensitivity-3 = متوسطة
setting-sensitivity-4 = عالية
setting-sensitivity-5 = الأعلى
setting-steering = لتنعطف يمينًا
setting-steering-1 = اسحب يمينًا
setting-steering-2 = ادفع يسار المقبض
setting-throttle = الدواسة
setting-throttle-1 = ترتد
setting-throttle-2 = تثبت
setting-throttle-3 = دفع تلقائي
setting-rumble = اهتزاز
setting-rumble-1 = نعم
setting-rumble-2 = لا
setting-hand = التوزيع
setting-hand-1 = لليد اليمنى
setting-hand-2 = لليد اليسرى
setting-nexus-one = Nexus One
setting-nexus-one-1 = لا
setting-nexus-one-2 = نعم
setting-nexus-one-3 = نعم، بحساس مثالي
setting-graphics = الرسوم
setting-graphics-1 = تلقائية
setting-graphics-2 = كاملة
setting-graphics-3 = مؤثرات أقل
setting-graphics-4 = الأدنى
setting-text-size = حجم النص
setting-text-size-1 = عادي
setting-text-size-2 = كبير
setting-text-size-3 = الأكبر
setting-contrast = تباين عالٍ
setting-name-tags = أسماء على العربات
setting-messages = الرسائل
setting-messages-1 = تختفي وحدها
setting-messages-2 = تنتظرني
setting-stick = حساسية العصا
setting-push-1 = ضغط مطوّل
setting-push-2 = ضغطة تشغّل وتوقف
setting-push-3 = تلقائي

rebind-slot = { $command } { $number }
rebind-add = أضف
rebind-press = اضغط… { $seconds }
rebind-gave-up = تم نزع { $control } من «{ $command }»
rebind-now-on = صار الآن على { $control }.
rebind-refused = لم يتغير
rebind-only-one = ليس للأمر «{ $command }» إلا { $control }. عيّن له زرًا آخر أولًا.

settings-export = تصدير
settings-export-line = يحفظ تقدمك تلقائيًا. هذا ينسخه إلى ملف، مع مضاميرك ومسوداتك.
settings-export-line-not-saving = تنبيه: لا يتم حفظ تقدمك. هذا ينسخه إلى ملف، مع مضاميرك ومسوداتك.
settings-export-line-may-be-erased = قد يمحو هذا المتصفح تقدمك. هذا ينسخه إلى ملف، مع مضاميرك ومسوداتك.
settings-import = استيراد
settings-import-line = أضف ملف تصدير من جهاز آخر. ستحتفظ بالأفضل من كل شيء.
export-done = تم تصدير: { $what }
export-without-tracks = تم التصدير، لكن دون مضاميرك: { $why }
export-failed = لم يتم تصدير شيء
export-downloaded = تسلم المتصفح الملف { $file } لتنزيله.
import-done = تم الاستيراد
import-failed = لم يتم استيراد شيء
import-tracks-failed = تم استيراد الأرقام، لكن ليس كل المضامير
import-settings-title = أتستخدم إعداداته أيضًا؟
import-settings-body = سيحل ذلك محل ما لديك من: { $settings }.
import-use-settings = استخدم إعداداته
import-keep-settings = أبق إعداداتي

saved-keys = المفاتيح
saved-gamepad = أزرار يد التحكم
saved-travel = حساسية السحب
saved-pushes-handle = اتجاه التوجيه
saved-throttle = نمط الدواسة
saved-left-handed = التوزيع
saved-nexus-one = إعداد Nexus One
saved-camera = الكاميرا
saved-reduced-motion = إعداد الحركة
saved-zoom = التقريب
saved-pace = سرعة اللعبة
saved-music = صوت الموسيقى
saved-effects = صوت المؤثرات
saved-cart = العربة
saved-difficulty = الصعوبة
saved-dash = اختيار القواعد
saved-class = فئة السرعة
saved-mirror = إعداد المرآة
saved-outfit = المظهر
saved-open-everything = خيار فتح كل شيء
saved-rumble = إعداد الاهتزاز
saved-party = ضيوف سهرة الألعاب ونقاطها
saved-online = اسمك وخادمك أونلاين
saved-language = اللغة
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = اللغة
language-system = لغة النظام
language-unreviewed = الترجمات من إنتاج نموذج لغوي، ولم يراجعها أحد. لتصحيح ترجمة، عدل سطرها في { $folder } ضمن مصدر اللعبة، أو أبلغ عنها في متتبع المشكلات.
