# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = لا يوجد مجلد رئيسي
file-missing = الملف غير موجود
file-read-only = إنه للقراءة فقط
file-at = { $path }: { $cause }
file-folder-for-track = هذا مجلد
file-unreadable = تعذرت قراءة الملف: { $cause }
file-unreadable-folder = تعذرت قراءة المجلد: { $cause }
file-unreadable-in-browser = لا يستطيع المتصفح قراءته
file-too-many-tracks = عدد الملفات ({ $count }) يتجاوز الحد
file-newer-link = هذا الرابط من إصدار أحدث للعبة
file-run-for-track = هذه محاولة مسجلة، لا مضمار

file-no-home-remedy = اضبط WONKY_WHEEL_HOME
file-missing-extension-remedy = هل تقصد { $path }؟
file-missing-track-remedy = تحقق من اسمه ومجلده
file-unknown-track-remedy = حدد ملف مضمار، أو مضمارًا مدمجًا: { $stems }
file-folder-for-track-remedy = حدد ملف مضمار داخله
file-unreadable-in-browser-remedy = اختر ملفًا، لا مجلدًا
file-too-many-tracks-remedy = يظهر أول { $limit } منها فقط
file-newer-link-remedy = حدّث Wonky Wheel
