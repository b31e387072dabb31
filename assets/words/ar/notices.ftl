# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = تم توصيل يد التحكم
pad-unplugged = انفصلت يد التحكم

notice-bad-setting = أحد الإعدادات المحفوظة غير مفهوم
notice-settings-ignored = تم تجاهل ما يلي: { $names }.
notice-not-saving = لا يتم حفظ تقدمك
notice-not-saving-why = { $why }. ما حفظ سابقًا لم يتغير. ويمكن تصدير الباقي من الإعدادات.
notice-repaired = كان التقدم المحفوظ تالفًا
notice-saving-again = عاد حفظ التقدم

the-link = الرابط
about-file = { $file }: { $what }
cannot-open = لا يمكن فتح هذا
cannot-race = لا يمكن السباق على هذا المضمار
more-problems = …و{ $count } غيرها؛ الأمر wonky-wheel check يسردها كلها
track-not-kept = تعذرت إضافة هذا المضمار إلى مضاميرك
reloaded = أعيد التحميل
reloaded-no-record = أعيد التحميل؛ لا رقم قياسي لهذه المحاولة
not-reloaded = تعذر التحميل: هذا آخر مضمار سليم

no-champion = لا يوجد بطل
no-champion-why = لم يستطع أي روبوت إكمال هذا المضمار.
no-replay = لا توجد إعادة
ghost-damaged = الشبح تالف.
ghosts-full = تم حفظ الزمن دون شبحه
ghosts-full-why = بلغت الأشباح المحفوظة حدها، وهو { $mebibytes } MiB. احفظ الإعادة لتبقي هذه المحاولة.
not-verified-time = زمن غير موثق
replay-exported = تم تصدير الإعادة

share-link-copied = تم نسخ الرابط
share-code-copied = تم نسخ الرمز
share-link-run = من يفتحه يسابق شبحك.
share-link-track = من يفتحه يسابق على مضمارك.
share-code-run = من يلصقه في لعبته يسابق شبحك.
share-code-track = من يلصقه في لعبته يسابق على مضمارك.
share-long = عدد حروفه { $count }، وقد تقتطعه بعض تطبيقات الدردشة.
share-too-large = أكبر من أن يكون رابطًا: أرسل هذا الملف
copy-failed = لم يتم نسخ شيء
copy-refused = لم يسمح المتصفح بذلك. يمكنك تصدير ملف وإرساله بدلًا منه.

hitch-no-dialog = تعذر فتح نافذة الملفات
remedy-no-dialog = أفلت الملف على هذه النافذة، أو ثبت zenity أو بوابة سطح مكتب (portal).
hitch-dialog-is-open = نافذة الملفات مفتوحة بالفعل
remedy-dialog-is-open = قد تكون خلف هذه النافذة.
hitch-chooser-needs-gesture = لا يمكن اختيار ملف بيد التحكم
remedy-chooser-needs-gesture = اختر هذا بنقرة أو لمسة أو مفتاح.
hitch-sound-needs-gesture = المتصفح يحجب الصوت
remedy-sound-needs-gesture = انقر أو المس أو اضغط مفتاحًا مرة لتسمعه.
