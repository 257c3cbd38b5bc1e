pragma solidity ^0.8.0;

interface Erc1271 {
    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4);
}

/// Checks a signature from a key or, by ERC-1271, from a contract.
library Signatures {
    uint256 private constant HALF_CURVE_ORDER = 0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF5D576E7357A4501DDFE92F46681B20A0;

    function isFrom(address signer, bytes32 digest, bytes memory signature) internal view returns (bool) {
        if (signer.code.length > 0) {
            (bool answered, bytes memory answer) =
                signer.staticcall(abi.encodeCall(Erc1271.isValidSignature, (digest, signature)));
            return answered && answer.length >= 32 && bytes32(answer) == bytes32(Erc1271.isValidSignature.selector);
        }
        if (signature.length != 65 || signer == address(0)) {
            return false;
        }
        (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
        return uint256(s) <= HALF_CURVE_ORDER && ecrecover(digest, uint8(signature[64]), r, s) == signer;
    }
}
