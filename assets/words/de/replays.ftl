# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = es ist leer
replay-error-not-a-parcel = es ist kein Replay oder Link von Wonky Wheel
replay-error-cut-in-header = es bricht kurz nach dem Anfang ab
replay-error-cut-short = es ist unvollständig: { $bytes } von { $of } Bytes sind da

replay-error-damaged-start = es ist am Anfang beschädigt
replay-error-damaged-code = es ist beschädigt: Der Code ist unlesbar
replay-error-damaged-wrong-checksum = es ist beschädigt: Die Prüfsumme stimmt nicht
replay-error-damaged-wrong-size = es ist beschädigt: Entpackt hat es nicht die angegebene Größe
replay-error-damaged-added-to = es ist beschädigt: Am Ende wurde etwas angehängt
replay-error-damaged-sections = seine Abschnitte sind beschädigt
replay-error-damaged-header = seine Kopfdaten sind beschädigt
replay-error-damaged-track = seine Strecke ist beschädigt
replay-error-damaged-carts = seine Wagendaten sind beschädigt
replay-error-damaged-inputs = seine Eingaben sind beschädigt
replay-error-damaged-positions = seine Positionen sind beschädigt
replay-error-damaged-times = seine Zeiten sind beschädigt
replay-error-damaged-scores = seine Punktestände sind beschädigt
replay-error-damaged-checksums = seine Prüfsummen sind beschädigt
replay-error-damaged-end = sein Ende ist beschädigt

replay-error-too-large = es überschreitet das Limit von { $mebibytes } MiB
replay-error-contents-too-large = sein Inhalt überschreitet das Limit von { $mebibytes } MiB
replay-error-carts-past-limit = es liegt außerhalb des Limits von 1 bis { $carts } Wagen
replay-error-rules-past-limit = seine Regeln verletzen ein Limit, etwa das von 1 bis { $laps } Runden
replay-error-too-long = es überschreitet das Limit von { $hours } Stunden für alle Wagen zusammen
replay-error-interrupted = die Strecke wurde im Rennen geändert

replay-error-track-not-run = es ist eine Strecke, kein Replay

replay-error-newer-kind = es enthält etwas, das neuer ist als dieses Spiel; aktualisiere Wonky Wheel
replay-error-newer-format = es hat Format { $version }, dieses Spiel liest bis Format { $newest }; aktualisiere Wonky Wheel
replay-error-newer-section = es hat einen Abschnitt, den dieses Spiel nicht kennt; aktualisiere Wonky Wheel
replay-error-newer-spec = es hat etwas, das diesem Spiel fehlt; aktualisiere Wonky Wheel
replay-error-newer-name = es hat etwas, das diesem Spiel fehlt ("{ $name }"); aktualisiere Wonky Wheel
replay-error-newer-physics = es braucht Physik-Version { $physics }, die diesem Spiel fehlt; aktualisiere Wonky Wheel
replay-error-newer-track = seine Strecke gehört zu einer neueren Spielversion; aktualisiere Wonky Wheel

replay-error-unsound-track = seine Strecke ist fehlerhaft: { $problem }
replay-error-forged-track = seine Strecke gibt sich fälschlich als { $track } aus

replay-error-diverges = seine Eingaben ergeben ab { $second } s nicht das gezeigte Rennen
replay-error-false-time = es nennt { $claimed } s für Wagen { $cart } am Ende von Runde { $lap }, doch die Eingaben ergeben { $found } s
replay-error-unearned-time = es nennt { $claimed } s für Wagen { $cart } am Ende von Runde { $lap }, doch die Eingaben ergeben keine Zeit
replay-error-missing-time = es nennt keine Zeit für Wagen { $cart } am Ende von Runde { $lap }, doch die Eingaben ergeben { $found } s
replay-error-false-positions-or-scores = seine Eingaben ergeben nicht die gezeigten Positionen oder Punkte

match-error-no-room = diese Strecke hat Platz für { $room } Wagen, nicht { $carts }
match-error-rules-not-offered = diese Strecke bietet { $wanted } nicht an; nimm { $usual }
match-error-bad-roster = ein Match braucht 1 bis { $carts } Wagen, jeden mit eigenem Platz und kurzem Namen
match-error-no-such-class = Physik-Version { $physics } hat keine Klasse { $class }
match-error-no-such-cart = Physik-Version { $physics } hat keinen Wagen { $cart }
match-error-bad-start = der Start ist zu schnell oder außerhalb der Karte
match-error-unknown-physics = dieses Spiel hat keine Physik-Version { $physics }
match-error-unknown-id = das Tuning enthält ein unbekanntes "{ $id }"
match-error-not-in-setup = im Tuning hat diese Bauart kein { $knob }
match-error-out-of-range = im Tuning ist { $knob } { $value }, außerhalb von { $low } bis { $high }

verdict-other-setup = es wurde nicht mit dem Standard-Fahrverhalten gefahren
verdict-other-start = es begann nicht mit einem Countdown im Startfeld
verdict-slowed = es wurde in Zeitlupe gespielt
verdict-helped = es wurde mit Lenkhilfe gefahren
verdict-lookalike = seine Strecke heißt wie eine eingebaute, ist aber eine andere
verdict-retuned = sein Tuning ist nicht das des Spiels
verdict-unknown-physics = es entstand mit Physik-Version { $physics }, und dies ist Version { $current }
