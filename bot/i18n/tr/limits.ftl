## When Discord's limits hold a table up

refused-threads-too-fast = Discord art arda çok fazla alt başlık açmama izin vermiyor. { $minutes } dakika sonra yeniden dene ya da boş bir kanalda oyna.
refused-too-many-threads = Bu sunucuda açık alt başlık sayısı Discord sınırına ulaştı. Bir moderatörden eskileri kapatmasını iste ya da boş bir kanalda oyna.
tournament-opening = { $tables } masa açıyorum. Discord hepsini birden açmama izin vermediği için bu iş yaklaşık { $minutes } dakika sürecek. Masan hazır olunca seni çağıracağım.
tournament-delay =
    .rate-limit = ⏳ Discord beklememi istedi. Sıradaki masa { $when } açılacak.
    .too-many-threads = ⚠️ Bu sunucuda açık alt başlık sayısı Discord sınırına ulaştı. Bir moderatör eskileri kapatırsa kalan masaları açacağım.
    .too-many-tables = ⚠️ Bu sunucuda açık masa sayısı sınıra ulaştı. Başka oyunlar bittikçe kalan masaları açacağım.
tournament-your-table =
    .in-line = Masaları tek tek açıyorum, senin masan { $place }. sırada. Açılınca seni çağıracağım.
    .held = Masan henüz açılamıyor. Açılınca seni çağıracağım.
emoji-lost = Emojilerimden biri silindiği için bunu gösteremedim. Yeniden denersen yazıyla gösteririm.
