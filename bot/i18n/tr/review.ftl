command-review = Son oyununu incele: nerede iyi oynadın, nerede hata yaptın, daha iyisi neydi?

button-review = İncele
button-overview = Genel bakış
button-step-through = Adım adım
button-find-better = Daha iyisini bul
button-show-better = Göster
button-next-slip = Sonraki hatam
button-next-own-turn = Sonraki turum
button-see-why = Nedenini gör
button-finest = ⭐ En iyi tur
button-play-on-here = Buradan devam et
refused-nothing-to-review = Henüz bitirdiğin bir oyun yok. Önce bir oyun bitir, sonra birlikte inceleyelim.

review-played-on = **{ $title }** seçtiğin yerden devam ediyor. Bu oyun, istatistiklerini etkilemez.
review-coming = Oyunu inceliyorum…
review-heading = **İnceleme: { $title }**
    Alttaki şerit { $seat } için kazanma şansını gösterir.
review-progress = Turları inceliyorum: { $done }/{ $turns }…
review-accuracies = İsabet (100 üzerinden): { $accuracies }
review-accuracy = { $seat } { $accuracy }
review-as-another = Diyelim ki { $seat } sensin.
review-costliest = Kazanma şansını en çok düşüren turlar: { $turns_and }.
review-graded-turn = { $number }. tur ({ $grade })
review-flawless = Hiç hata bulamadım. Güzel oynadın!
review-finest = ⭐ { $number }. tur en iyi turundu. { $gain }
review-habit = 🎯 **En çok buna dikkat et** ({ $turns } turda gözüme çarptı): { $advice }
review-slip = { $rank }) { $number }. tur
review-another = Başka bir oyuncuyu incele
review-chart = { $seat } için kazanma şansı. { $chances }.
review-point = { $number ->
        [0] Oyunun başında
       *[other] { $number }. turdan sonra
    }: %{ $chance }

grade-good = iyi
grade-slip = küçük hata
grade-mistake = hata
grade-blunder = büyük hata
review-grade =
    .good = ✅ İyi oynanmış
    .slip = 🟡 Küçük hata
    .mistake = 🟠 Hata
    .blunder = 🔴 Büyük hata

review-turn = **Tur { $number }/{ $turns }**: { $seat }
review-played = **Hamlen:** { $moves }
review-reply = Ardından { $seat } şunu oynayabilir: { $moves }
review-find-better = **{ $number }. tur.** Daha iyisini bulabilir misin?
review-tried = **Denemen:** { $moves }
review-mark =
    .found = ✅ **Buldun!** Daha iyisini ben de bulamadım.
    .nearer = 🟡 Oyundaki hamleden **daha iyi**, ama en iyisi değil.
    .no-better = ❌ Oyundaki hamleden **daha iyi değil**.
review-better = **En iyisi:** { $moves }
review-chances = Kazanma şansı: { $chances }
review-chance = { $letter } %{ $before } → %{ $after }

cartagena-gain = { $gain } bölge ilerledin.
cartagena-fault =
    .missed-win = Bu turda oyunu kazanabilirdin.
    .gift-win = Böyle oynayınca { $rival } hemen kazanabilir.
    .gift-jump = Rakibinin önünü açtın: { $rival }, { $symbol } kartıyla { $spaces } bölge atlayabilir.
    .stopped = { $most } hamle hakkın varken { $moves } hamle yapıp durdun.
    .far-back = Yalnızca { $cards } kart için { $spaces } bölge geri gittin.
    .needless-back = Elinde zaten { $cards } kart varken geri gittin. { $spaces } bölge daha ileride olabilirdin.
    .missed-jump = { $spaces } bölgelik bir atlayışı kaçırdın.
    .missed-ladder = Art arda { $symbol } kartı oynasaydın korsanların birbirinin üstünden atlardı.
    .slow = Korsanların { $spaces } bölge daha ilerleyebilirdi.
    .one-card = Tek korsanın yanına dönüp 1 kart çektin. İki korsanın yanına dönsen 2 kart çekerdin.
    .short-step = Yalnızca { $spaces } bölge ilerlemek için bir { $symbol } kartı harcadın.
    .few-cards = Turu { $cards ->
        [0] kartsız
       *[other] { $cards } kartla
    } bitirdin. Oysa elinde { $more } kart kalabilirdi.
    .straggler = Bir korsanını çok geride, { $space ->
        [0] kalede
       *[other] { $space }. bölgede
    } bıraktın.
    .no-next-jump = { $spaces ->
        [0] Sonraki turda oynayacak kartın kalmadı.
       *[other] Kalan kartlarınla sonraki turda en çok { $spaces } bölge ilerleyebilirsin.
    }
cartagena-merit =
    .win = Böylece bütün korsanların filikaya biner ve kazanırsın.
    .stops-win = Böyle oynarsan { $rival } sonraki turda kazanacağından emin olamaz.
    .smaller-gift = { $spaces ->
        [0] Böyle oynarsan { $rival } hiç ilerleyemez.
       *[other] Böyle oynarsan { $rival }, { $instead } bölge değil, en çok { $spaces } bölge atlayabilir.
    }
    .jump = Tek bir { $symbol } kartı korsanını { $spaces } bölge ileri götürür.
    .draw-first = Önce geri gidersen { $symbol } kartını çeker, onunla { $spaces } bölge atlarsın.
    .ladder = Art arda { $cards } { $symbol } kartı oynarsın. Korsanların birbirinin üstünden atlar, toplam { $spaces } bölge gider.
    .further = Böyle oynarsan korsanların { $spaces } bölge daha ilerler.
    .draws = Toplam { $spaces } bölge geri gidip { $drawn } kart çekersin. Elinde { $instead } yerine { $cards } kart olur.
    .keeps = Kartlarını uzun atlayışlara saklarsın: elinde { $instead } yerine { $cards } kart kalır.
    .brings-up = En gerideki korsanın { $spaces } bölge daha ileride olur.
    .next-jump = Elinde bir { $symbol } kartı kalır. Korsanların yeri değişmezse sonraki turda { $spaces } bölge atlarsın.
cartagena-habit =
    .finish = Filikaya yaklaşınca önce şuna bak: hemen kazanabilir misin?
    .gifts = Turu bitirmeden önce rakibinin ne kadar uzağa atlayabileceğine bak.
    .moves = Bütün hamle haklarını kullan.
    .retreats = Yalnızca kart gerektiğinde geri git. O zaman da çok geriye gitme.
    .jumps = Önündeki dolu bölgelerde hangi şekil var, ona bak. O şeklin kartını oynarsan daha uzağa atlarsın.
    .ladders = Aynı şekli taşıyan kartları art arda oyna. Her korsan daha uzağa atlar.
    .pairs = Geri giderken iki korsanın yanına dön: 2 kart çekersin.
    .steps = Kartlarını uzun atlayışlara sakla.
    .cards = Kartsız kalma. Kartların bitmeden geri gidip yenilerini çek.
    .stragglers = Son korsanını geride bırakma. Önündeki bölgeler doluyken onu da ilerlet.
    .planning = Sonraki turda seni uzağa götürecek kartı elinde tut.

lashtan-gain = { $gain } mal kaptın.
lashtan-fault =
    .missed = { $more } mal kapabilirdin, ama { $goods ->
        [0] hiç mal kapmadın
       *[other] yalnızca { $goods } mal kaptın
    }.
    .gift = Rakibine fırsat verdin: { $rival }, { $ship } gemisinden { $goods } { $colour } mal kapabilir.
    .no-follow-up = { $goods ->
        [0] Sonraki turun için kapacak mal bırakmadın.
       *[other] Sonraki turunda en çok { $goods } mal kapabilirsin.
    }
    .few-ships = { $ships ->
        [0] Hiçbir geminde dağıtacak kadar mal kalmadı.
       *[other] Yalnızca { $ships } geminde dağıtacak kadar mal kaldı.
    }
    .fed-ships = Karşı taraf artık { $ships } gemiden mal dağıtabilir.
    .missed-own-lease = Kiraladığın gemilere { $goods ->
        [0] hiç mal bırakmadın
       *[other] yalnızca { $goods } mal bıraktın
    }.
    .fed-lease = Başkasının kiraladığı gemilere { $goods } mal bıraktın.
    .order = Gemiyi de son rengi de doğru seçtin. Ama malları başka bir sırayla bırakmak daha iyiydi.
    .cheap-rent = { $ship } için çok düşük bir kiraya razı oldun. Tahminimce gemi { $goods } mal toplar, sen ise { $rent } mal kira alırsın.
    .dear-rent = { $ship } için çok yüksek bir kiraya razı oldun. Tahminimce gemi { $goods } mal toplar, sen ise { $rent } mal kira ödersin.
    .refused-rent = Yaklaşık { $rent } mallık kirayı geri çevirip { $ship } gemisini boş bıraktın.
    .refused-ship = { $ship } gemisini kiralamadın. Kiralasaydın tahminimce { $rent } mal ödeyip { $goods } mal toplardın.
    .cheap-castle = Kale geçen sezon { $goods } mal topladı. { $rival }, { $seasons } sezon için sana yalnızca { $share } mal teklif etti, sen de kabul ettin.
    .dear-castle = Kale geçen sezon yalnızca { $goods } mal topladı. Sen ise { $seasons } sezon için her oyuncuya { $share } mal teklif ettin.
    .refused-castle = { $rival }, kale için sana { $share } mal teklif etti, ama kabul etmedin.
lashtan-merit =
    .captures = Böylece { $ship } gemisinden { $goods } { $colour } mal kaparsın.
    .smaller-gift = Sıradaki oyuncu { $instead } mal kapabilirdi. Böyle oynarsan { $goods ->
        [0] hiç mal kapamaz
       *[other] en çok { $goods } mal kapar
    }.
    .follow-up = Böyle oynarsan sonraki turunda { $ship } gemisinden { $goods } { $colour } mal kapabilirsin.
    .keeps-ships = { $instead } yerine { $ships } gemiden mal dağıtabilirsin. Böylece daha uzun süre oynarsın.
    .starves = Karşı taraf { $instead } gemiden mal dağıtabilirdi. Böyle oynarsan { $ships ->
        [0] hiç mal dağıtamaz
       *[other] yalnızca { $ships } gemiden dağıtabilir
    }.
    .own-lease = Kiraladığın gemilere { $goods } mal bırakırsın. Sezon bitince hepsi senin olur.
    .avoids-lease = Başkasının kiraladığı gemilere { $goods ->
        [0] hiç mal bırakmazsın
       *[other] yalnızca { $goods } mal bırakırsın
    }.
    .other-order = Malları bu sırayla dağıtırsan { $ship } gemisine { $colour } bir mal düşer. Senin hamlende oraya bu renk düşmedi.
    .stays-empty = Gemi boş kalırsa kimse onunla mal toplayamaz.
    .earns-rent = Bu anlaşma sana yaklaşık { $rent } mal kira getirir.
    .good-rent = Tahminimce { $rent } mal kira öder, karşılığında { $goods } mal toplarsın.
    .pays-nothing = Pas geçersen hiçbir şey ödemezsin.
    .shares-castle = Kaleyi kimse kiralamazsa kaledeki mallardan payını alırsın.
lashtan-habit =
    .captures = Seçmeden önce her gemiye ve renge bak. Belki daha çok mal kaparsın.
    .gifts = Oynamadan önce bak: senden sonraki oyuncu ne kapabilecek?
    .planning = Malları, sonraki turunda kapabileceğin şekilde dağıt.
    .ships = Gemilerinde en az 3 mal tut ki oynamaya devam edebilesin.
    .feeding = Rakibinin gemilerini 3 malın altında tutmaya çalış. O zaman mal dağıtamaz.
    .leases = Malları kendi kiraladığın gemilere bırak. Başkasının kiraladığı gemilerden uzak dur.
    .orders = Hangi malın nereye düşeceğini **Sırala** düğmesiyle kendin seç.
    .cheap-rents = Geminin toplayacağı malın yarısı kadar kira iste. Vermezlerse gemiyi boş bırak.
    .dear-rents = Kira olarak, geminin toplayacağı malın en çok yarısını teklif et.
    .refusals = Bir teklifi reddetmeden önce ne kazanacağını hesapla.
    .castle = Teklifi, kalenin bir sezonda topladığı mal sayısıyla karşılaştır.
