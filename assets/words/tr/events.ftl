# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = İlk İtiş
brief-first-push = Buralarda yeni misin evladım? Arabayla markette bir tur at da elin alışsın.

event-clean-aisle = Temiz Reyon
brief-clean-aisle = Her çarpma seni hızından, birini de konservesinden eder. İleri bak, erken dön.

event-mind-the-bays = Park Dersi
brief-mind-the-bays = Gitmek kolay. Şimdi durmayı öğren: her mavi park yerinde çın sesine kadar fren yap.

event-can-alley = Konserve Yolu
brief-can-alley = Biri bunca konserveyi dizmiş, devirmezsek ayıp olur. Bütün yolu kullan!

event-duel-dozy = Uykucu'yla Düello
brief-duel-dozy = Yarış mı? Peki. Hemen arkamdan gelirsen hızlanırsın. Nedenini unuttum.

event-first-shop = İlk Alışveriş
brief-first-shop = Yeşil halkanın yanından geçip ürününü al. Çizgide ürünler okutulur, sen de turbo kazanırsın.

event-food-fight = Yemek Savaşı
brief-food-fight = Parasını ödemen şart değil. Fırlatabilirsin de.

brief-grocery-cup = Dört yarış, her sıraya puan. İyi gidersen en arkadan başlarsın. Acımasızca, değil mi?

event-going-sideways = Yanlama
brief-going-sideways = Virajda kıvılcım çıkana kadar drift yap, sonra bırak. O ivme bedava.

event-egg-run = Yumurta Koşusu
brief-egg-run = Pasta için altı koli. Yığın yatarsa düzelene kadar yavaşla.

event-loose-casters = Oynak Tekerler
brief-loose-casters = Bunun dört tekeri de oynak. Burnunu erken çevir, bırak kaysın.

event-duel-gran = Nine'yle Düello
brief-duel-gran = Bu çimenin her telini bilirim evladım. Yetişmeye çalış.

event-ring-road-trial = Zamana Karşı
brief-ring-road-trial = Bir sen varsın, bir de saat. En iyi sürüşün, yenesin diye hayalet olup döner.

event-hold-the-lid = Kapağı Tut
brief-hold-the-lid = Ekoselimi al. Bırak toslasınlar: içinden pek bir şey dökülmez.

event-valet = Vale
brief-valet = Dört araba, dört park yeri. Kimin olduklarını sorma.

brief-parking-cup = Trafik, rampalar, ıslak asfalt. Nihayet biraz tehlikeli bir yer.

event-back-to-front = Ters Köşe
brief-back-to-front = Bu, kuyruğuyla döner. Park yerlerine sok. Bir şey kırma. Fazla kırma.

event-cellar-skittles = Mahzende Bovling
brief-cellar-skittles = Konserveleri mahzene dizdim. Sonra yerini unuttum. Bulur musun? Arabayla?

event-duel-plum = Erik'le Düello
brief-duel-plum = Erik düz gider. Her şey çekilir. Sen de çekileceksin.

event-closing-time = Kapanış Saati
brief-closing-time = Listede sekiz şey var, kepenkler de iniyor. Rotanı planla.

event-conveyor-trial = Bant Keyfi
brief-conveyor-trial = Bazı bantlar işe yarar, bazıları yaramaz. Hangileri, onu sen bul.

event-fully-charged = Tam Şarj
brief-fully-charged = Motoru var! Neredeyse hiçbir şey yapmıyorsun. O yüzden seviyorum.

event-fragile-freight = Kırılacak Eşya
brief-fragile-freight = Yumurta. Forklift. Ayrı tut.

brief-freight-cup = Erik'in sahası. Erik'in kupası. Gel de al.

event-cart-return = Araba İadesi
brief-cart-return = Bütün sırayı tek seferde götür. Yola konserve çıkarsa daha da iyi.

event-duel-sly = Sinsi'yle Düello
brief-duel-sly = Önden buyur. Yok, gerçekten. En iyi işimi hemen arkadan yaparım.

event-express-lane = Hızlı Kasa
brief-express-lane = Ekspres'te her şey daha hızlı ama virajlar aynı. Ya gaz kes ya drift yap.

event-on-thin-ice = İnce Buzda
brief-on-thin-ice = Buzda çarpışan arabalar. Küçük araba iyi tutuyor. Ben genelde dönüp duruyorum.

event-going-up = Üst Kata
brief-going-up = Şunları en üst kata çıkar evladım, yanlış merdivene de binme.

event-toy-town-trial = Saat Gibi
brief-toy-town-trial = Trenler tarifeyle çalışır. Ezberlersen hiç yavaşlaman gerekmez.

event-duel-minty = Nane'yle Düello
brief-duel-minty = Fıskiyenin etrafını herkes döner. Sen havalı dönebilir misin?

brief-mall-cup = Cilalı zemin, güzel ışık. Tam benlik.

event-room-service = Oda Servisi
brief-room-service = Otel bunun yokluğunu fark etmez. Duvar dibinden sür, gerisini makaralar halleder.

event-arrivals = Gelen Yolcu
brief-arrivals = Bana mı öyle geliyor, yoksa bugün her şey ters mi?

event-duel-spike = Diken'le Düello
brief-duel-spike = Uçak pisti, Ekspres arabalar, fren yok. Yani, ben benimkini söktüm.

event-last-orders = Son Sipariş
brief-last-orders = Liste büyük. Market büyük. Kapanış yakın.

event-lost-luggage = Kayıp Bagaj
brief-lost-luggage = Dört oynak tekerle park. Dans gibi, ama durman gerekiyor.

event-departures-trial = Son Çağrı
brief-departures-trial = Uçağım kalkıyor evladım. Önden koş da kapıyı tut.

event-rotor-wash = Pervane Yeli
brief-rotor-wash = Tek helikopter pistinde sekiz araba. Ne yolunda gidebilir ki?

brief-holiday-cup = Ben her havaya hazırlandım. Sen bana hazırlandın mı?

event-fireworks = Havai Fişek
brief-fireworks = Konserveler, karanlıkta, Ekspres'te. Bunu sona saklamıştım.

event-egg-noodles = Yumurtalı Erişte
brief-egg-noodles = Erişteci yumurta istiyor. Ben giderdim ama yere çorba dökülmüş.

event-market-day = Pazar Yeri
brief-market-day = Hepimizin listesi aynı, ürünler de herkese yetmiyor. Yazık.

event-dragon-dance = Ejderha Dansı
brief-dragon-dance = Benim Emektar'ı al, ejderhanın etrafında dans ettir. Her virajda ama.

event-lantern-trial = Karartma
brief-lantern-trial = Karanlık olur. Yine de bas.

event-duel-penny = Biber'le Düello
brief-duel-penny = Son vapuru hiç kaçırmadım, ona ikinci vardığım da olmadı.

brief-lantern-cup = Son kupa. Kazanmayı bütçeme yazdım bile.

event-last-trolley = Eve Son Araba
brief-last-trolley = Herkes, Ekspres'te, aynada. Ne olursa olsun evladım, artık bizdensin.
