use super::named::named_enum;

named_enum! {
    /// What a room is for: the family of its [type](crate::Room::type_name).
    RoomKind {
        /// The way into a home, or a landing in one.
        Hall = "hall",
        /// A shared passage.
        Corridor = "corridor",
        /// A stair and its landings.
        Stairs = "stairs",
        /// The way into a large building.
        Lobby = "lobby",
        /// A room to sit in.
        LivingRoom = "living-room",
        /// A room to eat in.
        DiningRoom = "dining-room",
        /// A room to cook in.
        Kitchen = "kitchen",
        /// A living room with a kitchen along one wall.
        LivingKitchen = "living-kitchen",
        /// One room to live, cook and sleep in.
        Studio = "studio",
        /// A room with a double bed.
        Bedroom = "bedroom",
        /// A child's bedroom.
        ChildsRoom = "childs-room",
        /// A room to work in at home.
        Study = "study",
        /// A room with a bath or shower.
        Bathroom = "bathroom",
        /// A toilet and a basin.
        Toilet = "toilet",
        /// A room for washing clothes.
        Laundry = "laundry",
        /// A room for keeping things.
        Storeroom = "storeroom",
        /// A room for a car.
        Garage = "garage",
        /// A shop's sales floor.
        Shop = "shop",
        /// A counter and small tables.
        Cafe = "cafe",
        /// A dining room for the public.
        Restaurant = "restaurant",
        /// The store behind a shop.
        Stockroom = "stockroom",
        /// An office for one or two.
        Office = "office",
        /// An office with rows of desks.
        OpenOffice = "open-office",
        /// A room with one large table.
        MeetingRoom = "meeting-room",
        /// Where visitors are met.
        Reception = "reception",
        /// A kitchen and tables at work.
        BreakRoom = "break-room",
        /// A room for computers.
        ServerRoom = "server-room",
        /// Shared toilets.
        Washroom = "washroom",
        /// A guest's bedroom.
        HotelRoom = "hotel-room",
        /// A shared sitting room.
        Lounge = "lounge",
        /// A room for lessons.
        Classroom = "classroom",
        /// A room for experiments.
        Laboratory = "laboratory",
        /// A room for books.
        Library = "library",
        /// The teachers' room.
        StaffRoom = "staff-room",
        /// A dining hall.
        Canteen = "canteen",
        /// A hall for exercise.
        Gym = "gym",
        /// A hall for goods.
        Warehouse = "warehouse",
        /// A room for making and mending.
        Workshop = "workshop",
        /// A room for boilers.
        PlantRoom = "plant-room",
        /// The hall of a church.
        Nave = "nave",
    }
}
