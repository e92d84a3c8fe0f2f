### Model-translated from ../en/.

games-name = Jugar
games-today = Los puzles de hoy
games-streak =
    { $days ->
        [0] Resuelve uno para empezar una racha
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
games-levels = { $puzzle }: niveles
games-round =
    { $stars ->
        [0] { $title }: sin resolver
        [one] { $title }: { $stars } estrella
       *[other] { $title }: { $stars } estrellas
    }
games-stars = Ganas una estrella por resolver un puzle, otra por dar una respuesta óptima y otra por no usar pistas. Se guardan en este navegador.
games-opened = Retos que empezaste

challenge-title = Reto: { $puzzle }
challenge-level = { $puzzle }, nivel { $level }
challenge-day = { $puzzle }, { DATETIME($date, day: "numeric", month: "short") }
challenge-restart = Reiniciar
challenge-open-playground = Abrir en modo libre
challenge-press-run = Parece que ya está. ¡Ejecútalo!
challenge-to-beat =
    { $best ->
        [yes]
            { $moves ->
                [one] Tu rival lo hizo en { $moves } movimiento. ¿Puedes igualarlo?
               *[other] Tu rival lo hizo en { $moves } movimientos. ¿Puedes igualarlo?
            }
       *[no]
            { $moves ->
                [one] Marca que superar: { $moves } movimiento.
               *[other] Marca que superar: { $moves } movimientos.
            }
    }
challenge-rival-solved = Tu rival ya lo resolvió.

challenge-won = ¡Lo lograste!
challenge-star =
    { $star ->
        [solved] Resuelto
        [best]
            { $has ->
                [yes] Óptimo
               *[no] Mejorable
            }
       *[unhinted]
            { $has ->
                [yes] Sin pistas
               *[no] Con ayuda
            }
    }
challenge-against =
    { $outcome ->
        [won] Le ganaste a tu rival, que lo hizo en { $moves } movimientos.
        [lost]
            { $moves ->
                [one] Gana tu rival, con { $moves } movimiento.
               *[other] Gana tu rival, con { $moves } movimientos.
            }
       *[tied] Empataste con tu rival.
    }
challenge-see-rival = Ver cómo lo hizo tu rival
challenge-rival-moves = Así lo hizo tu rival.
challenge-my-result = Volver a mi resultado
challenge-next = Siguiente
challenge-send = Enviar mi resultado
challenge-send-how = Tu rival verá tu marca, pero no verá tus movimientos hasta que termine.
challenge-boast =
    { $moves ->
        [one] { $title }: lo resolví en { $moves } movimiento. ¡Te toca!
       *[other] { $title }: lo resolví en { $moves } movimientos. ¡Te toca!
    }
challenge-boast-solved = { $title }: lo resolví. ¡Te toca!

site-description = Tres puzles en un tablero de ajedrez para jugar, resolver y enseñar. ¿Encontrarás la mejor respuesta?
site-picture = Un caballo en un tablero de ajedrez, a mitad de un recorrido
