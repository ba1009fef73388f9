import type { en } from './en.ts';

export const es: typeof en = {
  server: {
    waiting: {
      tooOften: (seconds) =>
        `Cloudflare ha recibido demasiadas peticiones de túnel desde aquí. Próximo intento tras ${seconds} s.`,
      blocked: () =>
        'Este ordenador no deja ejecutar cloudflared, el programa del túnel. En un Mac, elige Abrir igualmente en Ajustes del Sistema, en Privacidad y seguridad. En Windows, permítelo en Seguridad de Windows.',
      firewall: () =>
        'Esta red no deja salir el túnel. Necesita el puerto de salida 7844. Prueba otra red, como la que comparte un móvil.',
      failed: (seconds) => `No hay túnel. ¿Tiene internet este ordenador? Próximo intento tras ${seconds} s.`,
    },
    tunnel: {
      off: 'Abre un túnel gratuito por Cloudflare. Entra quien tenga la dirección, que cambia cada vez.',
      opening: 'Abriendo… La dirección sale cuando funcione, en medio minuto como mucho.',
      open: 'Abierto. Los enlaces ya funcionan desde cualquier sitio.',
      down: 'El túnel se ha caído. Tiene un minuto para volver; si no, se abre otro con otra dirección.',
      missing: 'Hace falta cloudflared, el programa gratuito de Cloudflare. Instálalo y vuelve a probar.',
    },
    title: 'Este servidor',
    key: 'Clave',
    address: 'Dirección para compartir',
    noNetwork:
      'Este ordenador no está en ninguna red que sirva a los móviles. Conéctalo a una wifi, o deja entrar a amigos de fuera.',
    reached: '✓ Otro dispositivo ha llegado a este servidor.',
    notYet: 'Aún no ha llegado ningún móvil. Escanea el código con uno para probar.',
    ifNot: 'Si no se abre',
    remedies: [
      'Pon el móvil en la misma wifi que este ordenador, no en la de invitados.',
      'Permite Node en el cortafuegos. En Windows, marca la red como privada.',
      'Apaga cualquier VPN en ambos.',
      'O deja entrar a amigos de fuera, abajo: eso vale para todos.',
    ],
    lostPort: (port) =>
      `Otro programa ocupa el puerto ${port}, así que la dirección es otra y los navegadores han olvidado sus asientos. Ciérralo y abre Flipnight de nuevo, o usa los accesos de abajo.`,
    elsewhere: 'Dejar entrar a amigos de fuera',
    rooms: 'Salas',
    noRooms: 'Aún no hay ninguna.',
    kept: 'conservada',
    wayIn: (name) => `Acceso para ${name}`,
    wayInHelp: 'Dáselo solo a esa persona. Los demás abren el enlace de la sala y dicen quiénes son.',
    unreadable: (rooms) => `Salas que no se pueden leer: ${rooms}.`,
    isCut: 'Solo se listan 100: las conservadas, y luego las últimas.',
    backups: 'Copias de seguridad',
    folder: (folder) => `Las salas se guardan en ${folder}`,
    download: 'Descargar una copia',
    damaged: 'Algo no se pudo leer y falta en esta copia. Guarda también las anteriores.',
    file: 'Copia que restaurar',
    restore: 'Restaurarla',
    plan: (go, come, goBack) =>
      `Salas que desaparecerán: ${go}. Salas que aparecerán: ${come}. Salas que volverán a como estaban en la copia: ${goBack}. Puedes deshacerlo durante una semana.`,
    madeAt: (when) => `Esta copia es del ${when}.`,
    inPlay: 'hay una partida en curso',
    goes: 'desaparecerá',
    goesBack: 'volverá atrás',
    undo: 'Deshacer la restauración',
    undoWarning: 'Todas las salas vuelven a como estaban justo antes de restaurar. Lo jugado desde entonces se aparta.',
    undone: 'La restauración se ha deshecho.',
    latest: (when, days) =>
      `Flipnight hace una copia cada hora y guarda una por día. Días guardados: ${days}. La última es del ${when}.`,
    noneYet: 'Flipnight hará copias por sí solo en cuanto haya una sala.',
    off: 'Las copias automáticas están desactivadas.',
    failing: 'La última copia automática falló. ¿Está lleno el disco?',
    private: 'Una copia contiene el código, el chat y el enlace de recuperación de cada sala. No la compartas.',
    repaired: (when) => `La base de datos se dañó, y Flipnight la reparó el ${when}.`,
    fromBackup: (when) => `Usó una copia del ${when}.`,
    wentBack: (rooms) => `Salas a las que pueden faltar las últimas jugadas: ${rooms}.`,
    lost: (rooms) => `Salas que no estaban en ninguna copia y se han perdido: ${rooms}.`,
    mayLackRooms: 'Se ha perdido cualquier sala abierta después de esa copia.',
    restored: 'La copia se ha restaurado.',
    stop: 'Detener Flipnight',
    stopHelp: 'Cada partida queda guardada, y sigue cuando vuelvas a abrir Flipnight.',
    stopped: 'Flipnight se ha detenido. Ábrelo de nuevo para seguir.',
  },
  refusals: {
    needKey: 'Esa no es la clave de este servidor. Vuelve a abrir Flipnight, o pégala.',
    noOperator: 'Este servidor no tiene página de administración.',
    noBackup: 'No se pudo hacer la copia.',
    badBackup: 'Ese archivo no se puede restaurar, y no se ha cambiado nada.',
    emptyBackup: 'Esa copia no tiene ninguna sala vigente, así que no se ha cambiado nada.',
    noUndo: 'No hay ninguna restauración que deshacer.',
  },
};
